from pathlib import Path
from typing import Any

import click

from cardgen import api
from cardgen.base.findings import Finding, UsageError, require_known
from cardgen.cli import options
from cardgen.report.findings_text import count_text, findings_text, short_path
from cardgen.report.terminal import printable, table


def _listed(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> list[str]:
    return [name.strip() for names in given for name in names.split(",") if name.strip()]


@click.command()
@click.argument("games", nargs=-1, metavar="[GAME]...")
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "json", "github", "sarif", "gitlab", "junit"]),
    default="text",
    show_default=True,
)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option(
    "--select",
    multiple=True,
    metavar="RULE",
    callback=_listed,
    help="Run only these rules or groups.",
)
@click.option(
    "--ignore",
    multiple=True,
    metavar="RULE",
    callback=_listed,
    help="Leave out these rules or groups.",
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
@options.allow_code
@options.parameters
@options.reading
def check(
    games: tuple[str, ...],
    form: str,
    strict: bool,
    baseline: Path | None,
    update_baseline: bool,
    fix: bool,
    diff: bool,
    **settings: Any,
) -> None:
    """Find misprints: in the data, the words, the print and the play.

    With no GAME: the game in this folder, else those in ./decks, else the bundled ones.
    """
    if update_baseline and not baseline:
        raise UsageError("--update-baseline needs --baseline FILE")
    paths = api.locate_games(games)

    def run() -> list[Finding]:
        found = [finding for path in paths for finding in api.check(path, **settings)]
        if baseline and update_baseline:
            api.save(baseline.parent, {baseline.name: api.baseline_of(found)})
        return api.not_in_baseline(found, baseline) if baseline else found

    findings = run()
    mended = api.mended_files(findings) if fix or diff else []
    if diff:
        for line in (line for file in mended for line in file.diff(short_path(file.file))):
            click.secho(printable(line), fg={"+": "green", "-": "red"}.get(line[0]))
        raise SystemExit(bool(mended))
    for file in mended:
        api.overwrite(Path(file.file), file.data)
    if mended:
        findings = run()
        click.echo(f"Fixed {sum(len(file.findings) for file in mended)}.", err=True)
    _show(findings, form)
    failing = ("error", "warning") if strict else ("error",)
    raise SystemExit(int(any(finding.severity in failing for finding in findings)))


def _show(findings: list[Finding], form: str) -> None:
    if form != "text":
        from cardgen.report.findings_formats import FORMATS

        explanations = {name: rule.explanation for name, rule in api.rules().items()}
        if output := FORMATS[form](findings, explanations):
            # These formats are UTF-8, whatever the console's own encoding is.
            click.echo(output.encode("utf-8", "replace"))
    elif findings:
        fixable = sum(finding.fix is not None for finding in findings)
        offer = f" --fix can mend {fixable}." if fixable else ""
        click.echo(f"{findings_text(findings)}\n\nFound {count_text(findings)}.{offer}")
    else:
        click.echo("All checks passed.")


@click.command()
@click.argument("name", required=False, metavar="[RULE]")
def explain(name: str | None) -> None:
    """Say what a rule looks for, or list the rules."""
    rules = api.rules()
    if name is None:
        click.echo("\n".join(table([(r.name, r.group, r.summary) for r in rules.values()], "<<<")))
    else:
        require_known("rule", name, rules, "give no name to list them")
        rule = rules[name]
        click.echo(f"{rule.name} ({rule.group}, {rule.severity})\n\n{rule.explanation}")
