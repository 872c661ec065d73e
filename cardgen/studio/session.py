"""One run of the studio: the open game, and the news of its changes."""

import asyncio
import threading
import time
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from cardgen import api
from cardgen.base.advice import is_for_the_page
from cardgen.base.findings import Finding, GameError, Span, UsageError
from cardgen.model.reading import Reading
from cardgen.studio.playtest_log import PlaytestLog
from cardgen.studio.prints import PrintLog
from cardgen.studio.welcome.copies import Plan
from cardgen.studio.welcome.preferences import PRINTS, Preferences
from cardgen.studio.workspace import Pictures, Workspace

if TYPE_CHECKING:
    from cardgen.studio.playing.live_game import LiveGame

T = TypeVar("T")

_LONGEST_WAIT = 25


class Session:
    """Layout and PDFium are not thread-safe, so all work on the game goes through `run`."""

    def __init__(
        self,
        path: Path | None,
        output: Path | None,
        parameters: Mapping[str, object],
        reading: Reading,
        allow_code: bool,
    ) -> None:
        """With no `path`, no game is open yet. With no `output`, each game has its usual one."""
        self._chosen_output = output
        self.is_open = False
        # Someone who came by the welcome page may have no working folder that they know of.
        self.is_welcomed = path is None
        self.preferences = Preferences()
        # The latest drop, by its ticket, until it is copied.
        self.drops: dict[int, Plan] = {}
        self.revision = 0
        self.closing = threading.Event()
        self._worker = ThreadPoolExecutor(1, initializer=is_for_the_page.set, initargs=(True,))
        self._unwatch = threading.Event()
        self._watchers: list[threading.Thread] = []
        if path:
            self._worker.submit(self.open, path, parameters, reading).result()
        # Leave is given for one game, and ends when another is opened.
        self.allow_code = allow_code

    def open(self, path: Path, parameters: Mapping[str, object], reading: Reading) -> None:
        self.workspace, self.pictures = Workspace(path, parameters, reading), Pictures()
        self.is_open = True
        self._settle_in()
        self.checked = api.Checked([], {}, {})
        self.prints = PrintLog()
        self.playtests = PlaytestLog()
        # A replay lies over the game that people are playing, which it does not end.
        self.live_games: list[LiveGame] = []
        self.allow_code = False
        self._unwatch.set()
        self._unwatch = threading.Event()
        paths = [path, *map(Path, reading.allowed)]
        self._watchers.append(threading.Thread(target=self._watch, args=(paths, self._unwatch)))
        self._watchers[-1].start()
        self.announce()

    def open_from_welcome(self, path: Path, reading: Reading) -> None:
        """The game that is open already keeps how it is read, and what can be undone."""
        self.is_welcomed = True
        if self.is_open and self.workspace.path == path:
            # Leave was given for the code that was there then, and a drop may have added to it.
            self.allow_code = False
            self._reload()
            self._settle_in()
        else:
            self.open(path, {}, self._as_last_read(path, reading))

    def _as_last_read(self, path: Path, reading: Reading) -> Reading:
        """With the choices that were made for this sheet, unless it has outgrown them."""
        recent = self.preferences.about(path)
        if recent and (chosen := recent.as_chosen(reading)) != reading:
            with suppress(GameError, UsageError):
                api.load(path, reading=chosen)
                return chosen
        return reading

    def keep_games_in(self, folder: Path) -> None:
        self.preferences.keep_games_in(folder)
        if self.is_open:
            self._settle_in()

    def _settle_in(self) -> None:
        self.output = self._chosen_output or self._usual_output()
        self._remember()

    def _remember(self) -> None:
        workspace, self._remembered = self.workspace, self.workspace.reading
        if self.is_welcomed and not workspace.is_bundled:
            title = workspace.snapshot.game.title
            self.preferences.note_opened(workspace.path, title, workspace.reading)

    @property
    def games_folder(self) -> Path:
        """Where a new game goes."""
        return self.preferences.games_folder if self.is_welcomed else Path()

    def _usual_output(self) -> Path:
        if not self.is_welcomed:
            return Path("output")
        prints, folder = self.games_folder / PRINTS, self.workspace.folder.name
        # Many a sheet is called "cards", and one's prints must not replace another's.
        return prints if self.workspace.snapshot.game.id == folder else prints / folder

    def announce(self) -> None:
        self.revision += 1
        if self.workspace.reading != self._remembered:
            self._remember()

    async def run(self, work: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._worker.submit(work))

    async def news_after(self, revision: int) -> None:
        deadline = time.monotonic() + _LONGEST_WAIT
        while self.revision == revision and time.monotonic() < deadline:
            if self.closing.is_set():
                return
            await asyncio.sleep(0.01)

    def close(self) -> None:
        self._unwatch.set()
        for watcher in self._watchers:
            watcher.join()
        self._worker.shutdown(cancel_futures=True)

    def _watch(self, paths: list[Path], stop: threading.Event) -> None:
        for files in api.changes_to(paths, self.output, stop):
            self._worker.submit(self._hear_of, files).result()

    def _hear_of(self, files: set[Path]) -> None:
        # A save of our own has been read already. A second redrawing could take a click away.
        if not self.workspace.has_just_written(files):
            self._reload()

    def _reload(self) -> None:
        try:
            self.workspace.reload()
        except (UsageError, OSError) as error:
            # The snapshot is no longer the game, and must not be played or printed as if it were.
            span = Span(str(self.workspace.path))
            self.workspace.errors = [Finding("unreadable-file", "error", str(error), span)]
        self.announce()
