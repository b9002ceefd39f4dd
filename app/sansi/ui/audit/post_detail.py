from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from sansi.audit.graded import GradedPost
from sansi.check import explain
from sansi.i18n import tr
from sansi.ui.audit.fixes import Fixes, Kept
from sansi.ui.audit.grade_chip import GradeChip
from sansi.ui.audit.marked_text import MarkedText
from sansi.ui.audit.post_list import about
from sansi.ui.learning.controls import CorrectionControls
from sansi.ui.links import open_in_browser
from sansi.ui.tasks import Task
from sansi.ui.verdict.quote import Quote
from sansi.ui.widgets.button import Button
from sansi.ui.widgets.card import Card
from sansi.ui.widgets.flow import Flow
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import STRETCH, Item, add, clear, column, row
from sansi.ui.widgets.rule import Rule
from sansi.ui.widgets.scroller import Scroller
from sansi.ui.widgets.text import clipped
from sansi.ui.workspace import Workspace

_MOST_QUOTES = 8


class PostDetail(Card):
    """One post in full, why it has its grade, and what can be done about it."""

    def __init__(self, workspace: Workspace, fixes: Fixes) -> None:
        self._text, self._actions = Scroller(gap=10), column(gap=10)
        super().__init__(self._text, self._actions, gap=8, margin=16)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._workspace, self._fixes = workspace, fixes
        self._shown: object = None
        self._asking = Task(self)

    def show_posts(self, chosen: Sequence[GradedPost]) -> None:
        if (shown := chosen[0] if len(chosen) == 1 else len(chosen)) == self._shown:
            return
        self._shown = shown
        self._asking.cancel()
        clear(self._text.body)
        clear(self._actions)
        if isinstance(shown, int):
            add(self._text.body, Label(tr("ui_audit.several" if shown else "ui_audit.no_choice"), "muted"), STRETCH)
            return
        corrections = CorrectionControls(self._workspace)
        add(self._text.body, self._heading(shown), *_story(shown), corrections, STRETCH)
        corrections.follow(shown.post, shown.verdict)
        if shown.readable:
            self._offer(shown, None)
        else:
            self._asking.run(self._fixes.kept_of(shown), partial(self._offer, shown), self._workspace.report)

    def _heading(self, each: GradedPost) -> Item:
        heading = row(GradeChip(each.grade, active=each.readable), 10, Label(about(each), "small"), gap=0)
        heading.setStretch(2, 1)
        if each.url and not each.post.gone:
            open_it = partial(open_in_browser, self._workspace, each.url)
            add(heading, Button.of_icon("open", tr("audit.open_on_weibo"), open_it))
        if not each.post.gone:
            add(heading, Button.of_icon("delete", tr("ui_audit.delete"), partial(self._fixes.ask, "delete", [each])))
        return heading

    def _offer(self, each: GradedPost, kept: Kept | None) -> None:
        fixes, post = self._fixes, each.post
        buttons: list[QWidget] = []
        if each.readable:
            fine = tr("ui_audit.unmark_fine" if each.fine else "ui_audit.mark_fine")
            buttons += [
                Button(tr("ui_audit.hide"), partial(fixes.hide_post, each), "primary", icon="hide"),
                Button(fine, partial(fixes.set_fine, [each.key], not each.fine)),
            ]
        elif kept and kept.hidden and kept.hidden.before != "unknown" and not kept.hidden.by_hand and not post.gone:
            restore = tr("ui_audit.restore", audience=tr(f"audit.audience_{kept.hidden.before}"))
            buttons.append(Button(restore, partial(fixes.fix, "restore", each.key), icon="undo"))
        elif kept and kept.hidden and kept.hidden.by_hand and not post.gone:
            buttons.append(Button(tr("ui_audit.not_hidden"), partial(fixes.take_note_back, each.key), icon="undo"))
        if kept and kept.pictures:
            buttons.append(Button(tr("ui_audit.save_pictures"), partial(fixes.save_pictures, each.key), icon="save"))
        if not each.readable and (post.is_evidence or post.disregarded):
            add(
                self._actions, Label(tr("ui_audit.forgotten" if post.disregarded else "ui_audit.still_counts"), "small")
            )
            toggle = partial(fixes.set_disregarded, [each.key], not post.disregarded)
            buttons.append(Button(tr("ui_audit.regard" if post.disregarded else "ui_audit.disregard"), toggle))
        add(self._actions, Flow(*buttons))


def _story(each: GradedPost) -> list[Item]:
    post = each.post
    items: list[Item] = [MarkedText(post, each.findings)]
    if each.cut:
        items.append(Label(tr("ui_audit.cut"), "small", tone="note"))
    if post.original:
        items.append(Quote(tr("ui_audit.reposted", name=post.original_author), clipped(post.original, 300), ""))
    items += [Rule(), Label(explain.headline(each.verdict), "strong")]
    if each.grade > each.grade_alone:
        items.append(Label(tr("ui_audit.raised", alone=each.grade_alone, grade=each.grade), "small"))
    quotes = [(explain.describe_finding(one), clipped(one.text, 40), str(one.category)) for one in each.findings]
    quotes += [
        (tr(f"verdict.channel_{evidence.channel}"), explain.describe_evidence(evidence), evidence.channel)
        for exposure in each.exposures
        for evidence in exposure.evidence
    ]
    return [*items, *(Quote(*quote) for quote in list(dict.fromkeys(quotes))[:_MOST_QUOTES])]
