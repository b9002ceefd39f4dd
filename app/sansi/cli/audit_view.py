"""An audit, for a person at a terminal."""

from rich.text import Text

from sansi.audit import wording
from sansi.audit.exposed import Exposed
from sansi.audit.timeline import Audit
from sansi.check.explain import describe_evidence
from sansi.check.kinds import CATEGORIES
from sansi.cli.output import printable
from sansi.cli.reports import Printer, grade_text, marked_text, score_text
from sansi.i18n import tr

_SOURCES = 2
_MONTHS = 36
_BARS = "▁▂▃▄▅▆▇█"


def print_audit(audit: Audit, unlisted: int) -> None:
    """The audit is masked, and holds only the posts to list."""
    out = Printer()
    out.heading(tr("audit.first"))
    out.table(["", ""], [(grade_text(step.grade), _told(wording.headline(step), step)) for step in audit.to_do])
    if not audit.to_do:
        out.line(wording.nothing_to_do(audit))
    for gap in wording.gaps(audit):
        out.line(gap, "dim")

    out.heading(tr("audit.facts"))
    facts = [
        (f"{wording.topic(fact)}\n{wording.sureness(fact)}", _told(" · ".join(fact.values), fact))
        for fact in audit.facts
    ]
    out.table(["", ""], facts)
    if not facts:
        out.line(tr("audit.no_facts"))
    others = [(grade_text(each.grade), _told(wording.headline(each), each)) for each in audit.others if each.to_hide]
    if others:
        out.heading(tr("audit.others"))
        out.table(["", ""], others)
    _print_score(out, audit)
    print_posts(out, audit, unlisted)


def print_posts(out: Printer, audit: Audit, unlisted: int) -> None:
    out.heading(tr("audit.posts_by_risk"))
    rows = [
        (
            grade_text(each.grade),
            f"{wording.day(each.post.time)}\n{wording.audience(each.post)}",
            Text.assemble(marked_text(each.post, each.findings), "\n", (wording.categories_in(each), "dim")),
        )
        for each in audit.posts
    ]
    if rows:
        out.table([tr("cli_audit.grade"), tr("cli_audit.day"), tr("cli_audit.text")], rows)
    if unlisted or not rows:
        out.line(tr("cli_audit.more", count=unlisted) if unlisted else tr("cli_audit.no_match"), "dim")


def _print_score(out: Printer, audit: Audit) -> None:
    out.heading(tr("audit.score"))
    out.table(["", ""], [(score_text(audit.tally.score, wording.score(audit.tally)), wording.share(audit.tally))])
    if len(months := audit.course[-_MONTHS:]) > 1:
        bars = "".join(_BARS[round(month.tally.share * 7)] if month.tally.posts else " " for month in months)
        out.table(["", ""], [(tr("audit.course"), f"{months[0].name} {bars} {months[-1].name}")])
    out.heading(tr("audit.categories"))
    counts = [
        (tr(f"verdict.category_{name}"), f"{audit.categories[name, 'self']:,}", f"{audit.categories[name, 'other']:,}")
        for name in CATEGORIES
    ]
    out.table(["", tr("audit.about_self"), tr("audit.about_other")], counts)


def _told(title: str, exposed: Exposed) -> Text:
    lines = [(title, "bold"), *((describe_evidence(source.evidence), "") for source in exposed.sources[:_SOURCES])]
    if (more := len(exposed.sources) - _SOURCES) > 0:
        lines.append((tr("audit.and_more", count=more), "dim"))
    lines += [(f"→ {remedy}", "cyan") for remedy in wording.remedies(exposed)]
    return Text("\n").join(Text(printable(line), style) for line, style in lines)
