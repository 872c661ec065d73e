"""The script that PyInstaller freezes."""

from cardgen.cli import collect_garbage_rarely
from cardgen.cli.program import start

collect_garbage_rarely()
start()
