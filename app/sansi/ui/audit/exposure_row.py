from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from sansi.audit import wording
from sansi.audit.exposed import Exposed, post_keys
from sansi.check.explain import describe_evidence
from sansi.i18n import tr
from sansi.ui.audit.grade_chip import GradeChip
from sansi.ui.widgets.button import Button
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import STRETCH, add, column, row
from sansi.ui.widgets.text import clipped

_TOPIC_WIDTH = 132


class Handlers(NamedTuple):
    hide: Callable[[list[int]], object]
    show: Callable[[list[int], str], object]
    disregard: Callable[[list[int]], object]


class ExposureRow(QWidget):
    """What is exposed, what gives it away, and what to do. As a `fact` it leads with its topic and values."""

    def __init__(self, exposed: Exposed, handlers: Handlers, *, fact: bool = False, urgent: bool = False) -> None:
        super().__init__()
        is_open = exposed.state == "open"
        lead: QWidget
        if fact:
            lead, title = _topic(exposed), "  ·  ".join(clipped(value, 24) for value in exposed.values)
        else:
            lead, title = GradeChip(exposed.grade, active=is_open), wording.headline(exposed)
        story = column(Label(title, "strong"), gap=3)
        # Whatever is not a post of the user's own can be seen only here.
        posts = [source for source in exposed.sources if source.key]
        others = [source for source in exposed.sources if not source.key]
        shown = [*posts[:3], *others[:5]] if fact else exposed.sources[: 2 if exposed.group == "harm" else 1]
        add(story, *(Label(describe_evidence(source.evidence), "muted") for source in shown))
        if more := len(exposed.sources) - len(shown):
            add(story, Label(tr("audit.and_more", count=more), "small"))
        to_hide = post_keys(exposed.to_hide)
        # The button says the first one.
        remedies = wording.remedies(exposed)[bool(to_hide) :]
        add(story, *(Label(f"→ {line}", tone="info") if is_open else Label(line, "small") for line in remedies))
        buttons = row(gap=4)
        if keys := post_keys(exposed.sources):
            topic = wording.topic(exposed) if fact else title
            add(buttons, Button(tr("ui_audit.show"), partial(handlers.show, keys, topic), "quiet"))
        if to_hide:
            text = wording.counted("ui_audit.go_hide", len(to_hide))
            add(buttons, Button(text, partial(handlers.hide, to_hide), "primary" if urgent else "plain", icon="hide"))
        elif exposed.state == "hidden":
            hidden = post_keys(source for source in exposed.sources if not source.readable)
            add(buttons, Button(tr("ui_audit.disregard"), partial(handlers.disregard, hidden)))
        layout = row(lead, story, column(buttons, STRETCH), on=self)
        layout.setAlignment(lead, Qt.AlignmentFlag.AlignTop)
        layout.setStretch(1, 1)
        add(story, STRETCH)


def _topic(fact: Exposed) -> QWidget:
    topic = QWidget()
    topic.setFixedWidth(_TOPIC_WIDTH)
    column(Label(wording.topic(fact)), Label(wording.sureness(fact), "small"), gap=1, on=topic)
    return topic
