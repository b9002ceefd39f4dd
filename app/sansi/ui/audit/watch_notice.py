from functools import partial

from PySide6.QtCore import Qt, QTimer

from sansi.check import explain
from sansi.errors import SansiError
from sansi.i18n import tr
from sansi.service import watch
from sansi.service.jobs import Job
from sansi.service.watch import Alert
from sansi.ui.widgets.banner import Banner
from sansi.ui.widgets.button import Button
from sansi.ui.widgets.text import clipped
from sansi.ui.workspace import Workspace

_FAILURES_TOLD = 3  # In a row: a computer that has just woken has no network yet.
_QUOTE = 24


class WatchNotice(Banner):
    """Runs the watch while that is on, and stands above every page while a new post gives something away."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._alerts: list[Alert] = []
        self._notified: set[int] = set()
        self._settled: set[int] = set()
        self._failures = 0
        self._answering = False  # What the notice says of the user's last click is not to be written over.
        self._timer = QTimer(self, interval=watch.EVERY_SECONDS * 1000, timerType=Qt.TimerType.VeryCoarseTimer)
        self._timer.timeout.connect(self.look)
        workspace.settings_changed.connect(self._follow)
        workspace.data_changed.connect(self._follow)
        workspace.job_changed.connect(self._follow_job)
        self._follow()

    def look(self) -> None:
        watch.start(self._workspace.service)

    def _follow(self) -> None:
        accounts = self._workspace.overview.accounts
        wanted = self._workspace.settings.watch and any(account.sign_in != "signed_out" for account in accounts)
        if wanted and not self._timer.isActive():
            self._timer.start()
            self.look()
        elif self._timer.isActive() and not wanted:
            self._timer.stop()
            self._alerts = []
            self._show_next()

    def _follow_job(self, job: Job) -> None:
        if job.name != watch.JOB or job.state not in ("done", "failed") or not self._timer.isActive():
            return
        alerts, problem = (self._alerts, job.error) if job.error else job.result
        self._alerts = [alert for alert in alerts if alert.key not in self._settled]
        self._failures = self._failures + 1 if problem else 0
        if new := {alert.key for alert in self._alerts} - self._notified:
            self._notified |= new
            self._workspace.notified.emit(tr("ui_audit.watch_notification"))
        if self._answering and not new:
            return
        self._show_next()
        if not self._alerts and self._failures >= _FAILURES_TOLD:
            self.tell(tr("ui_audit.watch_failed", cause=problem), "note")

    def _show_next(self) -> None:
        self._answering = False
        if not self._alerts:
            self.hide()
            return
        alert = self._alerts[0]
        text = tr("ui_audit.watch_alert", quote=clipped(alert.post.text, _QUOTE), harm=explain.headline(alert.verdict))
        if "helpline" in alert.verdict.advice:
            text = f"{explain.headline(alert.verdict)} {tr('verdict.advice_helpline')}"
        accounts = self._workspace.overview.accounts
        names = [f"[{account.title}]" for account in accounts if account.id == alert.account_id and len(accounts) > 1]
        more = [tr("ui_audit.watch_more", count=len(self._alerts) - 1)] if len(self._alerts) > 1 else []
        self._offer(alert, " ".join([*names, text, *more]))

    def _offer(self, alert: Alert, text: str) -> None:
        hide = Button(tr("ui_audit.hide"), partial(self._fix, alert, hide=True), "primary", icon="hide")
        self.tell(text, "note", hide, Button(tr("ui_audit.watch_leave"), partial(self._leave, alert)), icon="bell")

    def _fix(self, alert: Alert, *, hide: bool) -> None:
        service, action = self._workspace.service, "hide" if hide else "restore"

        def work() -> None:
            from sansi.service.fixing import Fixing  # With the Weibo client, which the window's start can do without.

            Fixing(service, alert.account_id).fix("hide" if hide else "restore", alert.key)

        def done(_: None) -> None:
            self._settle(alert)
            undo = [Button(tr("ui_audit.undo"), partial(self._fix, alert, hide=False), icon="undo")] if hide else []
            close = Button.of_icon("close", tr("ui.close"), self._show_next)
            self.tell(tr(f"ui_audit.done_{action}"), "clear", *undo, close)

        def failed(error: SansiError) -> None:
            self._offer(alert, tr("ui_audit.failed_because", what=tr(f"ui_audit.not_done_{action}"), cause=error))

        self._answering = True
        self.tell(tr(f"ui_audit.doing_{action}"), icon="sync")
        self._workspace.write(work, done, failed, owner=self)

    def _leave(self, alert: Alert) -> None:
        self._settle(alert)
        self._show_next()

    def _settle(self, alert: Alert) -> None:
        service = self._workspace.service
        self._settled.add(alert.key)
        self._alerts = [each for each in self._alerts if each.key != alert.key]
        self._workspace.write(lambda: watch.settle(service.require_account(alert.account_id), [alert.key]))
