"""A package, so that these tests can share a browser, and others are not run beside it."""
