"""Frames on their way out: onto sheets, into PDFs, and to printers, shops and screens."""
