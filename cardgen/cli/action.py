"""What the GitHub Action runs. Its inputs are variables, so that none is ever read as code."""

import os
import subprocess
import sys
from pathlib import Path

from cardgen import api
from cardgen.report.markdown import escaped

# GitHub drops a summary of over 1 MiB. A game's changes are added only while there is room.
_ROOM = 200_000


def _lines(name: str) -> list[str]:
    return [line.strip() for line in os.environ.get(name, "").splitlines() if line.strip()]


def _flags(flag: str, name: str) -> list[str]:
    return [f"{flag}={value}" for value in _lines(name)]


def _cardgen(*arguments: str) -> list[str]:
    # With -I, a folder of the pull request's cannot stand in for an installed package.
    return [sys.executable, "-I", "-m", "cardgen", *arguments]


def _trust_the_checkout() -> None:
    """In a container it is another user's, and git would refuse it. This ends with the step."""
    number = int(os.environ.get("GIT_CONFIG_COUNT") or 0)
    os.environ[f"GIT_CONFIG_KEY_{number}"] = "safe.directory"
    os.environ[f"GIT_CONFIG_VALUE_{number}"] = Path.cwd().as_posix()
    os.environ["GIT_CONFIG_COUNT"] = str(number + 1)


def _has(revision: str) -> bool:
    """A checkout has only the latest commit, unless it is asked for more."""
    commands = (
        ["git", "cat-file", "-e", "--end-of-options", f"{revision}^{{commit}}"],
        ["git", "fetch", "--quiet", "--no-tags", "--depth=1", "--", "origin", revision],
    )
    try:
        return any(not subprocess.run(each, capture_output=True).returncode for each in commands)
    except FileNotFoundError:
        return False


def _changes(game: str, base: str, pictures: Path) -> str:
    flags = "--format=markdown", f"--output={pictures}", *_flags("--allow-path", "ALLOW_PATH")
    done = subprocess.run(_cardgen("errata", *flags, "--", base, game), capture_output=True)
    if not done.returncode:
        return done.stdout.decode(errors="replace")
    reason = "It is new, or one of its two versions has errors."
    return f"## Changes to {escaped(game)}\n\nThey cannot be shown. {reason}\n"


def _add_changes(summary: Path, games: list[str], base: str, pictures: Path) -> None:
    with summary.open("a", encoding="utf-8") as file:
        if not _has(base):
            advice = "Check out with `fetch-depth: 0`."
            file.write(f"The changed cards cannot be shown without the base commit. {advice}\n")
            return
        room = _ROOM
        for number, game in enumerate(games, 1):
            # Two games in different folders may have one name.
            text = _changes(game, base, pictures / str(number) if games[1:] else pictures)
            room -= len(text)
            file.write(text if room > 0 else f"The changes to {escaped(game)} do not fit here.\n")
            file.write("\n")


def main() -> int:
    games, summaries = _lines("GAMES"), _lines("GITHUB_STEP_SUMMARY")
    flags = ["--format=github", "--find", *_flags("--summary", "GITHUB_STEP_SUMMARY")]
    flags += _flags("--baseline", "BASELINE") + _flags("--config", "CONFIG")
    flags += _flags("--allow-path", "ALLOW_PATH")
    if os.environ.get("STRICT", "").lower() == "true":
        flags.append("--strict")
    status = subprocess.run(_cardgen("check", *flags, "--", *games)).returncode
    if summaries and (bases := _lines("BASE")):
        _trust_the_checkout()
        games = games or [str(path) for path in api.games_below(Path())]
        _add_changes(Path(summaries[0]), games, bases[0], Path(os.environ["PICTURES"]))
    return status


if __name__ == "__main__":
    sys.exit(main())
