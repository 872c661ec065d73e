"""One file a target. A new one needs only a module here, with a function under `@target`."""
