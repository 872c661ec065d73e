"""A module for each page of the manual that is written from the code."""
