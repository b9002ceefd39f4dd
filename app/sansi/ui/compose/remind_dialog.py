from datetime import datetime
from functools import partial

from PySide6.QtCore import QDate, QDateTime, Qt, QTime
from PySide6.QtGui import QTextCharFormat
from PySide6.QtWidgets import QDateTimeEdit, QWidget

from sansi.i18n import tr
from sansi.service.drafts import Draft, Postponed
from sansi.ui.widgets.button import Button
from sansi.ui.widgets.dialog import Dialog
from sansi.ui.widgets.layout import STRETCH, add, row
from sansi.ui.workspace import Workspace

_MORNING = QTime(9, 0)


class RemindDialog(Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent.window(), tr("ui_compose.remind"), tr("ui_compose.remind_text"))
        self._workspace = workspace
        self.when = QDateTimeEdit(displayFormat="yyyy-MM-dd  HH:mm", calendarPopup=True)
        self.when.setAccessibleName(tr("ui_compose.remind_when"))
        self.when.setMinimumDate(QDate.currentDate())
        self.when.setButtonSymbols(QDateTimeEdit.ButtonSymbols.NoButtons)  # Or a click on its edge adds a year.
        self._in_days(1)
        for weekend in Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday:  # Qt would paint them in a warning's red.
            self.when.calendarWidget().setWeekdayTextFormat(weekend, QTextCharFormat())
        shortcuts = (Button(tr(f"ui_compose.in_days_{days}"), partial(self._in_days, days)) for days in (1, 3, 7))
        add(self.body, self.when, row(*shortcuts, STRETCH, gap=8))
        self.add_action(tr("ui_compose.keep_for_later"), self._keep)

    def _in_days(self, days: int) -> None:
        self.when.setDateTime(QDateTime(QDate.currentDate().addDays(days), _MORNING))

    def _keep(self) -> None:
        workspace = self._workspace
        draft, account_id = workspace.open_draft.draft, workspace.account_id
        until = datetime.fromtimestamp(self.when.dateTime().toSecsSinceEpoch()).astimezone()

        def kept(postponed: Postponed) -> None:
            if workspace.open_draft.draft == draft:
                workspace.open_draft.replace(Draft(audience=draft.audience))
                workspace.open_draft.flush()
            workspace.tell(tr("ui_compose.kept_until", until=until))

        workspace.write(lambda: workspace.service.drafts.postpone(draft, until, account_id), kept)
        self.accept()
