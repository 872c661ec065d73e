"""An unpacked program, on what looks to it like a computer with no Python."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event, Thread
from typing import Any, TypeVar

import psutil

from cardgen.cli.program import COMMAND, LAUNCHER

Found = TypeVar("Found")
_SECONDS = 300
_IS_WINDOWS = sys.platform == "win32"


def wait_for(what: str, look: Callable[[], Found]) -> Found:
    deadline = time.monotonic() + _SECONDS
    while not (found := look()):
        assert time.monotonic() < deadline, f"waited too long for {what}"
        time.sleep(0.05)
    return found


class Trial:
    def __init__(self, archive: Path, scratch: Path) -> None:
        place, self.home = scratch / "Mes téléchargements", scratch / "home"
        for folder in (place, self.home):
            folder.mkdir()
        if sys.platform == "darwin":
            subprocess.run(["ditto", "-x", "-k", archive, place], check=True)
        else:
            shutil.unpack_archive(archive, place)
        (self.folder,) = place.iterdir()
        inside = f"{LAUNCHER}.app/Contents/MacOS" if sys.platform == "darwin" else "."
        self.command, self.launcher = (
            self.folder / inside / (name + ".exe" * _IS_WINDOWS) for name in (COMMAND, LAUNCHER)
        )
        # In place of a browser, a script notes each address, and the libraries that it was left.
        self._opened = scratch / "opened.txt"
        self._opened.touch()
        browser = scratch / ("browser.bat" if _IS_WINDOWS else "browser")
        script = "@echo %1" if _IS_WINDOWS else '#!/bin/sh\necho "$1" $LD_LIBRARY_PATH'
        browser.write_text(f'{script} >> "{self._opened}"\n')
        browser.chmod(0o755)
        homes = ("HOME", "USERPROFILE", "TMPDIR", "TEMP", "CARDGEN_CACHE")
        self._environment = {
            "PATH": str(scratch / "nothing"),
            "BROWSER": str(browser),
            **dict.fromkeys(homes, str(self.home)),
            **{name: os.environ[name] for name in ("SYSTEMROOT", "COMSPEC") if _IS_WINDOWS},
        }

    def run(self, *arguments: str | Path) -> str:
        done = subprocess.run(
            [self.command, *arguments],
            cwd=self.home,
            env=self._environment,
            capture_output=True,
            encoding="utf-8",
            timeout=_SECONDS,
        )
        assert not done.returncode, f"{arguments} failed:\n{done.stdout}{done.stderr}"
        return done.stdout

    def double_click(self, *dropped: Path) -> str:
        """What the browser is then given."""
        before = len(self._opened.read_text().splitlines())
        command = [self.launcher, *dropped]
        subprocess.run(command, cwd=self.home.anchor, env=self._environment, check=True)
        opened = wait_for("the browser", lambda: self._opened.read_text().splitlines()[before:])
        address, *libraries = opened[0].split()
        assert not libraries, f"the browser was left the program's libraries: {libraries}"
        return address

    def processes(self) -> list[Any]:
        """Those of this copy alone. The launcher's are no children of ours."""
        return [process for pid in psutil.pids() if (process := self._process(pid))]

    def _process(self, pid: int) -> Any:
        """Asked afresh, as psutil remembers the file that a process ran when it was first seen."""
        with suppress(psutil.Error):
            if (process := psutil.Process(pid)).exe() == str(self.command):
                return process
        return None

    @contextmanager
    def watched(self) -> Iterator[tuple[dict[int, float], set[Path]]]:
        """The processor time of each process meanwhile, and on Linux the files that they map."""
        seconds: dict[int, float] = {}
        mapped: set[Path] = set()
        is_over = Event()

        def sample() -> None:
            for process in self.processes():
                with suppress(psutil.Error):
                    used = process.cpu_times().user
                    maps = process.memory_maps() if sys.platform == "linux" else []
                    # It may have become another program meanwhile, such as the browser.
                    if self._process(process.pid):
                        seconds[process.pid] = used
                        mapped.update(Path(each.path) for each in maps)

        def watch() -> None:
            while not is_over.wait(0.05):
                sample()

        (watcher := Thread(target=watch)).start()
        try:
            yield seconds, mapped
        finally:
            is_over.set()
            watcher.join()
        # What is quick may have fallen between two samples.
        sample()


class Page:
    """It asks the studio what its page would."""

    def __init__(self, address: str) -> None:
        assert address.startswith("http://127.0.0.1:"), f"the browser was sent to {address}"
        self._address, self._token = address, ""
        self.html = self.get("").decode()
        self._token = re.findall(r'name="token" content="([^"]+)"', self.html)[0]

    def get(self, path: str, data: bytes | None = None) -> bytes:
        request = urllib.request.Request(self._address + path, data, {"X-Token": self._token})
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with opener.open(request, timeout=_SECONDS) as response:
            return bytes(response.read())

    def post(self, route: str, **arguments: object) -> None:
        lines = self.get(f"api/{route}", json.dumps(arguments).encode()).splitlines()
        assert "error" not in json.loads(lines[-1]), lines[-1]
