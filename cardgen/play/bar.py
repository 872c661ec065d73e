"""One measure of progress for work in several stages, some of which may not be foreseen."""

from cardgen.model.results import NamedProgress, Progress

_WHOLE = 1000


class Bar:
    """Each stage takes a share of what is left of it, so it never goes back."""

    def __init__(self, progress: Progress | None) -> None:
        self._progress = progress
        self._start = self._end = self._shown = 0.0

    def begin(self, label: str, share: float) -> None:
        self._start, self._end = self._end, self._end + (1 - self._end) * share
        if isinstance(self._progress, NamedProgress):
            self._progress.name(label)
        self.show(0)

    def show(self, done: float) -> None:
        """`done` is a share of this stage."""
        self._shown = max(self._shown, self._start + (self._end - self._start) * done)
        if self._progress:
            self._progress(round(self._shown * _WHOLE), _WHOLE)
