"""Play on one device: the page's commands, the view, codes, accounts and saves."""
