"""A package, so that the browser lasts only as long as these tests."""
