"""Frames placed on pages: grids, tiles, duplex backs and cut marks. Geometry only."""
