from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from sansi.errors import SansiError
from sansi.i18n import tr
from sansi.service.importing import ImportReport, start_import
from sansi.service.jobs import Progress
from sansi.ui.account.job_dialog import JobDialog
from sansi.ui.tasks import run_once
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import STRETCH, add
from sansi.ui.widgets.progress_bar import ProgressBar
from sansi.ui.widgets.scroller import Scroller
from sansi.ui.workspace import Workspace

_PROBLEMS_SHOWN = 50


class ImportDialog(JobDialog):
    """Imports the paths one after another. With none, it offers to choose some."""

    def __init__(self, parent: QWidget, workspace: Workspace, paths: Sequence[Path] = ()) -> None:
        super().__init__(parent, workspace, tr("ui_account.way_import"))
        self._waiting: list[Path] = []
        self._results: list[str] = []
        self._problems: list[str] = []
        self._text = Label(tr("ui_account.import_formats"), "muted")
        self._bar = ProgressBar(tr("ui_account.import"))
        self._summary = Label()
        self._details = Label(role="small")
        self._scroller = Scroller(self._details, STRETCH)
        self._scroller.setFixedHeight(120)
        add(self.body, self._text, self._bar, self._summary, self._scroller)
        self._choosers = (
            self.add_action(
                tr("ui_account.choose_folder"), partial(self._choose, QFileDialog.FileMode.Directory), "plain"
            ),
            self.add_action(tr("ui_account.choose_files"), partial(self._choose, QFileDialog.FileMode.ExistingFiles)),
        )
        for widget in self._bar, self._summary, self._scroller:
            widget.hide()
        if paths:
            self.import_paths(paths)

    def import_paths(self, paths: Sequence[Path | str]) -> None:
        self._waiting = list(map(Path, paths))
        self._next()

    def show_progress(self, progress: Progress) -> None:
        self._bar.show_progress(progress)

    def show_error(self, error: SansiError) -> None:
        left_out = ", ".join(path.name for path in self._waiting)
        self.problem.tell(f"{error} {tr('ui_account.not_imported', names=left_out) if left_out else ''}", "warn")
        self._show_working(False)

    def _choose(self, mode: QFileDialog.FileMode) -> None:
        chooser = QFileDialog(self, tr("ui_account.import"), fileMode=mode)
        chooser.filesSelected.connect(self.import_paths)
        chooser.open()

    def _show_working(self, working: bool) -> None:
        self._bar.setVisible(working)
        self._text.say("" if self._results else tr("ui_account.import_formats"))
        self.cancel.setText(tr("ui.done" if self._results and not working else "ui.cancel"))
        for button in self._choosers:
            button.setVisible(not working and not self._results)

    def _next(self) -> None:
        self._show_working(bool(self._waiting))
        if self._waiting:
            path = self._waiting.pop(0)
            self._text.say(tr("ui_account.importing", name=path.name))
            self.watch(partial(start_import, self.workspace.service, path), self._after_import)

    def _after_import(self, report: ImportReport) -> None:
        for key, problems in ("unread_rows", report.unread_rows), ("skipped_files", report.skipped_files):
            if problems:
                self._problems += [tr(f"cli_import.{key}", count=len(problems)), *problems[:_PROBLEMS_SHOWN]]
        run_once(self, partial(self._describe, report), self._show_results, self.show_error)

    def _describe(self, report: ImportReport) -> list[str]:
        """It reads the store."""
        lines = []
        current = self.workspace.service.require_account()
        for each in report.accounts:
            name = each.account.name or tr("ui_account.unnamed")
            lines.append(tr("ui_account.imported", name=name, posts=each.posts, added=each.added))
            if each.friends_added:
                lines.append(tr("cli_import.friends", count=each.friends_added).strip())
            if each.account.key != current.key:
                lines.append(tr("ui_account.not_current", name=name))
        return lines

    def _show_results(self, lines: list[str]) -> None:
        self._results += lines
        self._summary.say("\n".join(self._results))
        self._details.setText("\n".join(self._problems))
        self._scroller.setVisible(bool(self._problems))
        self._next()
