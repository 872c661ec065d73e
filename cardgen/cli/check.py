from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from cardgen import api
from cardgen.base.findings import Finding, UsageError, require_known
from cardgen.cli import options
from cardgen.cli.asking import settled
from cardgen.cli.output import write_changes
from cardgen.model.reading import Reading
from cardgen.report.findings_text import count_text, findings_text, short_path
from cardgen.report.terminal import printable, table


def _listed(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> list[str]:
    return [name.strip() for names in given for name in names.split(",") if name.strip()]


_config = click.option(
    "--config",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help='Settings and house rules, as under "check" in a game.yaml.',
)
# One fix can uncover or overlap another.
_MOST_PASSES = 5


@click.command()
@click.argument("games", nargs=-1, metavar="[GAME]...")
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "json", "github", "sarif", "gitlab", "junit", "markdown"]),
    default="text",
    show_default=True,
)
@click.option(
    "--summary",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Also add the findings to the end of this file, as Markdown.",
)
@click.option(
    "--find", is_flag=True, help="With no GAME: every game below this folder, and fail if none."
)
@_config
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option(
    "--select",
    multiple=True,
    metavar="CHECK",
    callback=_listed,
    help="Run only these checks or groups.",
)
@click.option(
    "--ignore",
    multiple=True,
    metavar="CHECK",
    callback=_listed,
    help="Leave out these checks or groups.",
)
@click.option(
    "--word", "words", multiple=True, metavar="WORD", callback=_listed, help="Accept these words."
)
@click.option(
    "--glossary",
    "glossaries",
    multiple=True,
    metavar="NAME",
    help="Also use this glossary, such as medical.",
)
@click.option(
    "--baseline",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Report only the findings that are not in this file.",
)
@click.option("--update-baseline", is_flag=True, help="Write all present findings to the baseline.")
@click.option("--fix", is_flag=True, help="Apply the safe fixes.")
@click.option("--diff", is_flag=True, help="Show the safe fixes, and change nothing.")
@click.option("--unsafe-fixes", is_flag=True, help="With --fix or --diff: take the guesses too.")
@options.paper
@options.backs
@options.ink
@options.jobs
@options.allow_code
@options.rules
@options.parameters
@options.reading
def check(
    games: tuple[str, ...],
    form: str,
    summary: Path | None,
    find: bool,
    strict: bool,
    baseline: Path | None,
    update_baseline: bool,
    fix: bool,
    diff: bool,
    unsafe_fixes: bool,
    **settings: Any,
) -> None:
    """Find misprints: in the data, the words, the print and the play.

    With no GAME: the game in this folder, else those in ./decks, else any below this folder.
    """
    if update_baseline and not baseline:
        raise UsageError("--update-baseline needs --baseline FILE")
    paths = api.locate_games(games) if games else _own_games(find) or _bundled_games()
    if len(paths) == 1 and form == "text":
        settings["reading"] = settled(paths[0], settings["reading"])

    def run() -> api.Checked:
        checked = api.check_all(paths, **settings)
        if baseline is None:
            return checked
        if update_baseline:
            api.make_changes([api.renewed_baseline(checked.findings, baseline)])
        return checked._replace(findings=api.not_in_baseline(checked.findings, baseline))

    checked = run()
    if diff:
        has_fixes = _show_diff(checked, unsafe_fixes)
        _tell_of_cells_left(checked, unsafe_fixes)
        raise SystemExit(has_fixes)
    if fix:
        checked = _fixed(checked, run, unsafe_fixes)
        _tell_of_cells_left(checked, unsafe_fixes)
    _show(checked, form)
    if summary:
        from cardgen.report.markdown import findings_markdown

        with summary.open("a", encoding="utf-8", errors="replace") as file:
            file.write(f"{findings_markdown(checked.findings)}\n\n")
    failing = ("error", "warning") if strict else ("error",)
    raise SystemExit(int(any(finding.severity in failing for finding in checked.findings)))


def _own_games(find: bool) -> list[Path]:
    if not find and (near := [p for p in api.locate_games(()) if not p.is_absolute()]):
        return near
    below = api.games_below(Path())
    if find and not below:
        raise UsageError("there is no game.yaml in or below this folder; name your game or file")
    return below


def _bundled_games() -> list[Path]:
    click.echo("There is no game here, so the bundled ones are checked.", err=True)
    return api.locate_games(())


def _show_diff(checked: api.Checked, unsafe: bool) -> bool:
    mended = api.mended_files(checked.findings, checked.originals, unsafe)
    for change, _ in mended:
        for line in api.diff_of(change, short_path(str(change.file)), context=1):
            click.secho(printable(line), fg={"+": "green", "-": "red"}.get(line[0]))
    return bool(mended)


def _tell_of_cells_left(checked: api.Checked, unsafe: bool) -> None:
    for line in api.cells_left(checked.findings, unsafe):
        click.echo(printable(line), err=True)


def _fixed(checked: api.Checked, run: Callable[[], api.Checked], unsafe: bool) -> api.Checked:
    done: list[Finding] = []
    for _ in range(_MOST_PASSES):
        # A check whose fix breaks it again, or two that undo each other, get one try.
        tried = set(map(_attempt, done))
        untried = (finding for finding in checked.findings if _attempt(finding) not in tried)
        mended = api.mended_files(untried, checked.originals, unsafe)
        if not mended:
            break
        write_changes([file.change for file in mended])
        done += (finding for file in mended for finding in file.findings)
        checked = run()
    if done:
        click.echo(f"Fixed {len(done)}.", err=True)
    return checked


def _attempt(finding: Finding) -> tuple[object, ...]:
    return finding.rule, finding.span, finding.fix, finding.unsafe_fix


def _show(checked: api.Checked, form: str) -> None:
    findings = checked.findings
    if form != "text":
        from cardgen.report.findings_formats import FORMATS

        explanations = {name: rule.explanation for name, rule in checked.rules.items()}
        if output := FORMATS[form](findings, explanations):
            # These formats are UTF-8, whatever the console's own encoding is.
            click.echo(output.encode("utf-8", "replace"))
    elif findings:
        click.echo(f"{findings_text(findings)}\n\nFound {count_text(findings)}.{_offer(findings)}")
    else:
        click.echo("All checks passed.")


def _offer(findings: list[Finding]) -> str:
    safe = sum(finding.fix is not None for finding in findings)
    guessed = sum(finding.unsafe_fix is not None for finding in findings)
    if safe and guessed:
        return f" --fix can mend {safe}, and with --unsafe-fixes {guessed} more."
    if guessed:
        return f" --fix --unsafe-fixes can mend {guessed}."
    return f" --fix can mend {safe}." if safe else ""


@click.command()
@click.argument("name", required=False, metavar="[CHECK]")
@click.argument("games", nargs=-1, metavar="[GAME]...")
@_config
@options.allow_path
def explain(
    name: str | None, games: tuple[str, ...], config: Path | None, allowed: tuple[str, ...]
) -> None:
    """Say what a check looks for, or list the checks, with the house rules of GAME.

    With no GAME: the games that "check" would take.
    """
    rules = api.rules()
    if name not in rules:
        paths = api.locate_games(games) if games else _own_games(find=False)
        rules = api.rules(paths, config, Reading(allowed=allowed))
    if name is None:
        rows = [(rule.name, rule.group, printable(rule.summary)) for rule in rules.values()]
        click.echo("\n".join(table(rows, "<<<")))
    else:
        require_known(
            "check",
            name,
            rules,
            "give no name to list them. For a house rule, give its game or --config",
        )
        rule = rules[name]
        explanation = "\n".join(map(printable, rule.explanation.split("\n")))
        click.echo(f"{rule.name} ({rule.group}, {rule.severity})\n\n{explanation}")
