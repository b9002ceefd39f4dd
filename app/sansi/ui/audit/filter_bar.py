from collections.abc import Collection
from dataclasses import replace
from datetime import date
from typing import Any, get_args

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from sansi.account import AUDIENCES
from sansi.audit.search import Filter, Standing, first_day_of, words_in
from sansi.check.kinds import CATEGORIES
from sansi.check.verdict import PRIVATE_GRADE, TOP_GRADE
from sansi.errors import InputError
from sansi.i18n import tr
from sansi.service.audit import keywords, set_keywords
from sansi.ui.audit.keywords_dialog import KeywordsDialog
from sansi.ui.tasks import run_once
from sansi.ui.widgets.button import Button
from sansi.ui.widgets.choice import Choice
from sansi.ui.widgets.flow import Flow
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import column, row
from sansi.ui.widgets.text import clipped
from sansi.ui.workspace import Workspace

_PAUSE_MS = 200


class FilterBar(QWidget):
    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.wanted = Filter()
        self.problem = ""  # While a date cannot be read, no post passes.
        self._workspace = workspace
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._read_fields)
        self.search, self.since, self.before = map(self._field, ("search", "since", "before"))
        for field in self.since, self.before:
            field.setFixedWidth(108)
            field.setPlaceholderText(tr("ui_audit.any_day"))
            field.setToolTip(tr("audit.not_a_day"))
        self.choices = {
            "least_grade": self._choice(
                "least_grade", {n: tr("ui_audit.from_grade", grade=n) for n in range(PRIVATE_GRADE, TOP_GRADE + 1)}
            ),
            "category": self._choice("category", {name: tr(f"verdict.category_{name}") for name in CATEGORIES}),
            "audience": self._choice("audience", {name: tr(f"audit.audience_{name}") for name in AUDIENCES}),
            "standing": self._choice(
                "standing", {name: tr(f"ui_audit.standing_{name}") for name in get_args(Standing)}
            ),
        }
        self._narrowed = Label(role="small")
        self._clear = Button(tr("ui_audit.clear_filters"), self.reset, "quiet", icon="close")
        ask = Button(tr("ui_audit.keywords"), self._ask_for_keywords)
        since, before = (Label(field.accessibleName(), "muted", wrap=False) for field in (self.since, self.before))
        column(
            row(self.search, 4, since, self.since, before, self.before, 4, ask, gap=6),
            Flow(*self.choices.values(), self._clear),
            self._narrowed,
            gap=6,
            on=self,
        )
        self._topic = ""
        self._change()

    def reset(self, keys: Collection[int] | None = None, topic: str = "") -> None:
        """To all posts, or to those that bear on a topic."""
        for field in self.search, self.since, self.before:
            field.clear()
        for choice in self.choices.values():
            choice.setCurrentIndex(0)
        self.wanted, self.problem, self._topic = Filter(keys=keys), "", topic
        self._change()

    def show_category(self, category: str) -> None:
        self.reset()
        self.choices["category"].select(category)
        self._change(category=category)

    def _field(self, name: str) -> QLineEdit:
        field = QLineEdit(placeholderText=tr(f"ui_audit.{name}"), clearButtonEnabled=name == "search", maxLength=500)
        field.setAccessibleName(tr(f"ui_audit.{name}"))
        field.textEdited.connect(lambda: self._pause.start())
        field.returnPressed.connect(self._read_fields)
        return field

    def _choice(self, name: str, texts: dict[Any, str]) -> Choice:
        unset, title = getattr(Filter(), name), tr(f"ui_audit.any_{name}")
        return Choice(title, {unset: title} | texts, unset, lambda value: self._change(**{name: value}))

    def _read_fields(self) -> None:
        self._pause.stop()
        days: dict[str, date | None] = {}
        try:
            days = {"since": first_day_of(self.since.text()), "before": first_day_of(self.before.text())}
            self.problem = ""
        except InputError as error:
            self.problem = str(error)
        self._change(words=words_in(self.search.text()), **days)

    def _ask_for_keywords(self) -> None:
        workspace, account_id = self._workspace, self._workspace.account_id

        def use(words: tuple[str, ...]) -> None:
            workspace.write(lambda: set_keywords(workspace.service.require_account(account_id), words))
            self._change(keywords=words)

        run_once(
            self,
            lambda: keywords(workspace.service.require_account(account_id)),
            lambda saved: KeywordsDialog(self.window(), saved, use).open(),
            workspace.report,
        )

    def _change(self, **changes: Any) -> None:
        wanted = self.wanted = replace(self.wanted, **changes)
        words = tr("ui_audit.with_keywords", words=clipped(tr("audit.comma").join(wanted.keywords), 120))
        self._narrowed.say(f"{self._topic}  {words if wanted.keywords else ''}".strip())
        self._clear.setEnabled(wanted != Filter() or bool(self.problem))
        self.changed.emit()
