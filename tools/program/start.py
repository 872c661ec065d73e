"""The script that PyInstaller freezes."""

from cardgen.cli.program import start

start()
