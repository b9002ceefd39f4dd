"""A verdict, in colour, for a person at a terminal."""

from rich.console import Console
from rich.text import Text

from sansi.check import explain
from sansi.check.verdict import Verdict
from sansi.cli.output import printable
from sansi.i18n import tr

_COLOURS = {"clear": "green", "note": "yellow", "warn": "red", "unchecked": "magenta"}


def print_verdict(verdict: Verdict, text: str, place: str) -> None:
    console = Console(highlight=False, soft_wrap=True)
    colour = _COLOURS[verdict.level]

    def say(line: str, style: str = "") -> None:
        if line:
            console.print(Text(printable(line), style))

    say(explain.describe_level(verdict), f"bold {colour}")
    say(explain.headline(verdict), "bold")
    if in_draft := [finding for finding in verdict.findings if finding.picture is None]:
        marked = Text(printable(f"{text} {place}".rstrip()))
        for finding in in_draft:
            shift = len(text) + 1 if finding.in_place else 0
            marked.stylize(f"underline {colour}", shift + finding.start, shift + finding.end)
        console.print("\n", marked, "\n", sep="")
    explained: set[str] = set()
    for finding in verdict.findings:
        rule = f" ({explain.describe_rule(finding)})" if finding.rule and finding.rule not in explained else ""
        explained.add(finding.rule)
        picture = "" if finding.picture is None else f"  {tr('pictures.number', number=finding.picture + 1)}"
        quote = f"  “{finding.text}”" if finding.text else ""
        say(f"{picture}{quote}  {explain.describe_finding(finding)}{rule}")
    for unchecked in explain.unchecked_texts(verdict):
        say(f"  {unchecked}", _COLOURS["unchecked"])
    for evidence in dict.fromkeys(each for exposure in verdict.exposures for each in exposure.evidence):
        say(f"  + {explain.describe_evidence(evidence)}")
    say(explain.describe_channels(verdict))
    if safer := verdict.suggestion:
        say(f"\n{tr('cli_check.safer')} {safer.text}{tr('cli_check.without_place') * (safer.place != place)}", "green")
    for advice in explain.advice_texts(verdict):
        say(advice)
    say(explain.describe_coverage(verdict), "dim")
