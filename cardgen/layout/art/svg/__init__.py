"""SVG as frames. What PDF cannot hold, such as a filter, becomes a bitmap of that part alone."""
