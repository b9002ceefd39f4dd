from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from sansi.audit.search import words_in
from sansi.i18n import tr
from sansi.ui.widgets.dialog import Dialog
from sansi.ui.widgets.layout import add

_MOST = 200


class KeywordsDialog(Dialog):
    def __init__(self, parent: QWidget, saved: Sequence[str], use: Callable[[tuple[str, ...]], object]) -> None:
        super().__init__(parent, tr("ui_audit.keywords_title"), tr("ui_audit.keywords_text"))
        self._use = use
        self.box = QPlainTextEdit("\n".join(saved), tabChangesFocus=True)
        self.box.setAccessibleName(tr("ui_audit.keywords_title"))
        self.box.setFixedHeight(140)
        add(self.body, self.box)
        self.add_action(tr("ui_audit.keywords_use"), self._finish)
        self.box.setFocus()

    def _finish(self) -> None:
        if len(words := words_in(self.box.toPlainText())) > _MOST:
            self.problem.tell(tr("ui_audit.keywords_limit", limit=_MOST), "warn")
        else:
            self._use(words)
            self.accept()
