"""The parts of a file for VirtualTabletop.io."""
