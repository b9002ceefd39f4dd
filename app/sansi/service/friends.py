"""Scores the stored friends. Keep the Scorer: each further run only grades what is new."""

from collections.abc import Callable
from dataclasses import replace

from sansi.account import Account
from sansi.audit.friends import Circle
from sansi.check.checker import Checker
from sansi.service.audit_grades import Grades, own_grades
from sansi.service.audit_pace import Interim, Report
from sansi.service.encoding import OnProgress
from sansi.service.jobs import Job
from sansi.service.service import Service


class Scorer:
    def __init__(self, service: Service, account_id: str | None = None) -> None:
        self.account = service.require_account(account_id)
        self._service = service
        self._own, self._friends = own_grades(service.store, self.account), Grades(self.account)

    def start(self) -> Job:
        """In the background. The job's `result` is the circle so far; if one is running, it runs once more."""

        def work(job: Job) -> Circle:
            return self.run(job.report, lambda circle: setattr(job, "result", circle))

        return self._service.jobs.start(f"friends/{self.account.key}", work, again=True)

    def run(self, report: Report = lambda *_: None, show: Callable[[Circle], None] | None = None) -> Circle:
        interim = Interim(report, show)
        if len(self.account.friends):
            self._service.encoding.wait(self.account.id, everything=True, progress=interim.stage("reading", self._look))
        return self._look(interim.stage("grading"))

    def _look(self, progress: OnProgress) -> Circle:
        account = self.account
        own = list(account.posts)
        graded = [self._own.of(own, account.id, self._service.checker(account.id), progress)]
        friends, as_shipped = [], Checker()  # What the user is open about says nothing of a friend.
        stored_friends = list(account.friends)
        for number, stored in enumerate(stored_friends):
            progress(number, len(stored_friends))
            records = list(stored.posts)
            graded.append(self._friends.of(records, stored.friend.id, as_shipped, lambda *_: None))
            friends.append(replace(stored.friend, posts=tuple(record.post for record in records)))
        whole = Account(account.id, account.name, account.profile, tuple(each.post for each in own), tuple(friends))
        return Circle.of(whole, graded, self._service.settings.friend_confidence)
