"""Game files. PGN and PDN share a grammar, so one reader and one writer serve both."""
