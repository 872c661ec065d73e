"""The parts of tools/build_program.py and tools/try_program.py."""
