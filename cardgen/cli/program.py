"""Where the program that needs no Python starts.

It has two files to run. `cardgen` is the command line, and opens the studio if it is given no
command. The launcher has no console: it starts `cardgen` out of sight, and ends.
"""

import os
import sys
from collections.abc import Iterator, MutableMapping
from contextlib import contextmanager, suppress
from pathlib import Path

COMMAND = "cardgen"
LAUNCHER = "Cardgen Studio"
# The launcher names the file that takes the place of a terminal.
_LOG = "CARDGEN_LAUNCH_LOG"
# How long a second double click waits for the first to choose its port.
_PATIENCE_SECONDS = 20


def start() -> None:
    import multiprocessing

    restore_environment(os.environ)
    if sys.platform == "win32":
        import ctypes

        # Other programs would inherit the folder that PyInstaller set, but not an added one.
        os.add_dll_directory(vars(sys)["_MEIPASS"])
        ctypes.windll.kernel32.SetDllDirectoryW(None)
    # A worker is this same program, and goes no further.
    multiprocessing.freeze_support()
    if Path(sys.executable).stem == LAUNCHER:
        _launch(sys.argv[1:])
        return
    with failure_shown(os.environ.pop(_LOG, None)):
        dispatch(sys.argv[1:])


def restore_environment(environment: MutableMapping[str, str]) -> None:
    """A browser or git that was started with the program's own libraries might not run."""
    if sys.platform == "linux":
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = original
    # So each worker must find those libraries afresh.
    environment["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


def _launch(arguments: list[str]) -> None:
    """It does not wait, as macOS ignores a double click on an app that is still running."""
    import subprocess
    import tempfile

    command = Path(sys.executable).with_stem(COMMAND)
    with tempfile.NamedTemporaryFile(prefix="cardgen-", suffix=".txt", delete=False) as log:
        subprocess.Popen(
            [command, *arguments],
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            env=os.environ | {_LOG: log.name},
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )


@contextmanager
def failure_shown(log: str | None) -> Iterator[None]:
    """With no terminal, a failure would look as if nothing had happened."""
    if log is None:
        yield
        return
    import traceback
    import webbrowser

    try:
        yield
    except SystemExit as end:
        has_failed = bool(end.code)
    except Exception:
        traceback.print_exc()
        has_failed = True
    else:
        has_failed = False
    if has_failed:
        sys.stdout.flush()
        sys.stderr.flush()
        webbrowser.open(Path(log).as_uri())
        sys.exit(1)
    # Windows will not remove a file that is open.
    with suppress(OSError):
        Path(log).unlink()


def dispatch(arguments: list[str]) -> None:
    if not arguments:
        _welcome()
    elif not all(map(_is_dropped, arguments)):
        _run(*arguments)
    elif len(arguments) > 1:
        print("cardgen opens one file or folder at a time. Drop just one.", file=sys.stderr)
        sys.exit(2)
    else:
        path = Path(arguments[0]).absolute()
        # The working folder may be / or the program's own. What is made belongs with the game.
        os.chdir(path if path.is_dir() else path.parent)
        _run("studio", str(path))


def _is_dropped(argument: str) -> bool:
    from cardgen.cli.main import cardgen

    is_a_name = bool(argument) and not argument.startswith("-")
    # Unlike Path.exists, this raises nothing for a name that is too long.
    return is_a_name and argument not in cardgen.commands and os.access(argument, os.F_OK)


def _run(*arguments: str) -> None:
    from cardgen.cli.main import main

    sys.argv[1:] = arguments
    main()


def _welcome() -> None:
    """Someone who has closed the tab double-clicks again, and gets the same studio back."""
    from filelock import FileLock, Timeout

    from cardgen.base.cache_folder import cache_folder

    # The page offers the games in the working folder, which only a terminal lets a person choose.
    if not (sys.stdin and sys.stdin.isatty() and os.access(".", os.W_OK)):
        with suppress(OSError):
            os.chdir(Path.home())
    folder = cache_folder()
    # The system frees the lock however its holder ends.
    lock, note = FileLock(folder / "studio.lock"), folder / "studio-port.txt"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # Held until the note is true, so that two quick clicks never read an old one.
        with FileLock(folder / "studio-port.lock", timeout=_PATIENCE_SECONDS):
            with suppress(Timeout):
                lock.acquire(blocking=False)
                note.write_text(str(_free_port()), "utf-8")
            port = int(note.read_text("utf-8"))
    except (OSError, ValueError):
        # With nowhere to keep a note, each double click has a studio of its own.
        _run("studio")
        return
    if not lock.is_locked:
        _show_again(port)
        return
    try:
        _run("studio", "--port", str(port))
    finally:
        lock.release()


def _free_port() -> int:
    from cardgen.studio.server import listen

    with listen(None) as listener:
        return int(listener.getsockname()[1])


def _show_again(port: int) -> None:
    import socket
    import time
    import webbrowser

    deadline = time.monotonic() + _PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with suppress(OSError), socket.create_connection(("127.0.0.1", port), timeout=1):
            break
        time.sleep(0.1)
    address = f"http://127.0.0.1:{port}/"
    print(f"The studio is already at {address}", flush=True)
    webbrowser.open(address)
