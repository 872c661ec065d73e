"""What layout makes and output reads: frames, with their paints, paths and fonts."""
