from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from sansi.audit import wording
from sansi.audit.friends import Circle, Mention
from sansi.check.friends import Inference
from sansi.i18n import tr
from sansi.ui.audit.grade_chip import GradeChip
from sansi.ui.audit.marked_text import MarkedText
from sansi.ui.links import open_in_browser
from sansi.ui.widgets.button import Button
from sansi.ui.widgets.card import Card
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import STRETCH, add, clear, column, row
from sansi.ui.widgets.rule import Rule
from sansi.ui.widgets.scroller import Scroller
from sansi.ui.workspace import Workspace

_AT_A_TIME = 20


class AboutMe(Scroller):
    """What the friends' profiles and posts give away about the user."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._most = _AT_A_TIME

    def show_circle(self, circle: Circle) -> None:
        clear(self.body)
        tiles = [_tile(guess, circle) for guess in circle.inferred]
        inferred = Card(
            Label(tr("friends.about_me"), "headline"),
            row(*tiles) if tiles else Label(tr("friends.nothing_inferred"), "muted"),
            *([Label(tr("audit.remedy_follows"), "small")] if tiles else []),
        )
        mentions = Card(Label(tr("friends.mentions"), "headline"))
        for number, mention in enumerate(circle.mentions[: self._most]):
            add(mentions.body, *([Rule()] if number else []), self._row(mention))
        if not circle.mentions:
            add(mentions.body, Label(wording.no_mentions(circle), "muted"))
        elif len(circle.mentions) > self._most:
            add(mentions.body, Button(tr("ui_friends.more"), partial(self._show_more, circle), "quiet"))
        add(self.body, inferred, mentions, STRETCH)

    def _show_more(self, circle: Circle) -> None:
        self._most += _AT_A_TIME
        self.show_circle(circle)

    def _row(self, mention: Mention) -> QWidget:
        widget, chip = QWidget(), GradeChip(mention.grade)
        whence = Label(f"{mention.author} · {wording.day(mention.post.time)}", "small")
        layout = row(chip, column(MarkedText(mention.post, mention.findings), whence, gap=2), on=widget)
        layout.setAlignment(chip, Qt.AlignmentFlag.AlignTop)
        layout.setStretch(1, 1)
        if mention.url:
            open_it = partial(open_in_browser, self._workspace, mention.url)
            add(layout, Button.of_icon("open", tr("audit.open_on_weibo"), open_it))
        return widget


def _tile(guess: Inference, circle: Circle) -> Card:
    item, why = Label(tr(f"friends.item_{guess.item}"), "caption"), Label(wording.inference(guess, circle), "small")
    return Card(item, Label(guess.value, "headline"), why, STRETCH, tone="note", gap=3, margin=14)
