"""Running cardgen as a process of its own."""

import subprocess
import sys


def start(*arguments, before="", **options):
    program = f"{before}\nfrom cardgen.cli import run; run()"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    command = [sys.executable, "-B", "-c", program, *map(str, arguments)]
    return subprocess.Popen(command, **pipes | options)


def finish(process):
    output, error = process.communicate(timeout=120)
    assert b"Traceback" not in error, error.decode()
    assert b"Exception ignored" not in error, error.decode()
    return process.returncode, output, error.decode()


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.rglob("[!.]*") if path.is_file()}
