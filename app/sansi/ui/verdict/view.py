from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtWidgets import QBoxLayout, QWidget

from sansi.check import explain
from sansi.check.verdict import Finding, Verdict
from sansi.errors import SansiError
from sansi.i18n import tr
from sansi.ui.tokens import Tone
from sansi.ui.verdict.channel_chart import ChannelChart
from sansi.ui.verdict.grade_meter import GradeMeter
from sansi.ui.verdict.manner import findings_to_show, manner_of
from sansi.ui.verdict.quote import Quote
from sansi.ui.widgets.glyph import Glyph
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import STRETCH, Item, add, clear, column, row
from sansi.ui.widgets.rule import Rule
from sansi.ui.widgets.text import announce

_MOST_QUOTES = 4


class VerdictView(QWidget):
    """The level and grade, what a stranger learns, and why. Controls for the verdict go in `controls`."""

    def __init__(self) -> None:
        super().__init__()
        self.verdict: Verdict | None = None
        self.glyph = Glyph("neutral", size=22)
        self.title = Label(role="strong", wrap=False)
        self.grade = Label(role="small", wrap=False)
        self.chart = ChannelChart()
        self.controls = column()
        self._meter = GradeMeter()
        self._headline = Label(role="headline")
        self._reason = Label(role="muted")
        self._coverage = Label(role="small")
        self._evidence = column(gap=10)
        self._findings = column(gap=10)
        self._channels_part = _part(tr("ui_verdict.channels"), self.chart, self._evidence)
        self._findings_part = _part(tr("ui_verdict.findings"), self._findings)
        self._grounds = column()
        column(
            row(self.glyph, self.title, STRETCH, self.grade, gap=8),
            self._meter,
            column(self._headline, self._reason, self._grounds, self._coverage, gap=10),
            self._channels_part,
            self._findings_part,
            self.controls,
            on=self,
        )

    def show_message(self, tone: Tone, title: str, text: str) -> None:
        """For all that is not a verdict: nothing yet, a check under way, or one that failed."""
        self.verdict = None
        self._show_level(tone, tone, title, 0)
        self.grade.clear()
        self._reason.say(text)
        clear(self._grounds)
        for part in self._headline, self._coverage, self._channels_part, self._findings_part:
            part.hide()

    def show_checking(self) -> None:
        self.show_message("neutral", tr("ui_verdict.checking"), tr("ui_verdict.checking_text"))

    def show_failure(self, error: SansiError) -> None:
        self.show_message("warn", tr("ui_verdict.failed"), str(error))
        announce(self, tr("ui_verdict.failed"))

    def show_verdict(self, verdict: Verdict, *, outdated: bool = False) -> None:
        manner = manner_of(verdict)
        grade = tr("ui_verdict.grade", grade=verdict.grade) if manner.graded else ""
        self.grade.setText(tr("ui_verdict.checking") if outdated else grade)
        if verdict == self.verdict:
            return
        before, self.verdict = self.verdict, verdict
        self._show_level(manner.tone, manner.icon, manner.title, verdict.grade * manner.graded)
        self._meter.setVisible(manner.graded)
        self._headline.say(manner.headline)
        self._reason.say("" if manner.graded else manner.reason)
        main = explain.main_finding(verdict) if manner.graded else None
        reason = explain.reason(replace(verdict, exposures=()))  # The evidence has its own place, under the chart.
        _fill(self._grounds, [(explain.describe_finding(main), reason, main.category)] if main else [])
        self._coverage.say(explain.describe_coverage(verdict) if manner.graded else "")
        self._show_channels(verdict)
        self._channels_part.setVisible(verdict.private and manner.graded)
        self._show_findings([each for each in findings_to_show(verdict) if each is not main])
        if verdict.private and (not before or explain.headline(before) != manner.headline):
            announce(self, f"{manner.title}. {manner.headline}")

    def _show_level(self, tone: Tone, icon: str, title: str, grade: int) -> None:
        self.glyph.change(icon, tone)
        self.title.setText(title)
        self.title.set_tone(tone)
        self._meter.change(grade, tone)
        self._meter.show()

    def _show_channels(self, verdict: Verdict) -> None:
        self.chart.show_verdict(verdict)
        evidence = dict.fromkeys(each for exposure in verdict.exposures for each in exposure.evidence)
        quotes = [
            (tr(f"verdict.channel_{each.channel}"), explain.describe_evidence(each), each.channel) for each in evidence
        ]
        _fill(self._evidence, quotes)

    def _show_findings(self, findings: list[Finding]) -> None:
        worst_first = sorted(findings, key=lambda finding: -finding.grade)
        quotes = [(explain.describe_finding(each), explain.describe_sight(each), each.category) for each in worst_first]
        _fill(self._findings, list(dict.fromkeys(quotes)))
        self._findings_part.setVisible(bool(findings))


def _part(caption: str, *items: Item) -> QWidget:
    part = QWidget()
    column(Rule(), 2, Label(caption, "caption"), *items, gap=8, on=part)
    return part


def _fill(layout: QBoxLayout, quotes: Sequence[tuple[str, str, str]]) -> None:
    clear(layout)
    add(layout, *(Quote(*quote) for quote in quotes[:_MOST_QUOTES]))
    if len(quotes) > _MOST_QUOTES:
        add(layout, Label(tr("ui_verdict.more", count=len(quotes) - _MOST_QUOTES), "small"))
