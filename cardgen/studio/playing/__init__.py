"""A game at the studio's table. All that the page is sent comes from one seat's plain data."""
