from collections.abc import Callable
from functools import partial

from sansi.audit.friends import Circle
from sansi.audit.report import friends_report
from sansi.audit.tables import friends_csv
from sansi.i18n import tr
from sansi.service.friends import Scorer
from sansi.ui.audit.results_page import ResultsPage
from sansi.ui.friends.about_me import AboutMe
from sansi.ui.friends.analyses import Analyses
from sansi.ui.friends.people_view import PeopleView
from sansi.ui.workspace import Workspace


class FriendsPage(ResultsPage[Circle]):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, "friends", Scorer)
        self.people, self.about_me, self.analyses = PeopleView(workspace), AboutMe(workspace), Analyses()
        self.tabs.add(tr("ui_friends.tab_people"), self.people)
        self.tabs.add(tr("ui_friends.tab_about_me"), self.about_me)
        self.tabs.add(tr("ui_friends.tab_analyses"), self.analyses)

    def has_content(self, result: Circle) -> bool:
        return len(result.people) > 1

    def show_result(self, result: Circle) -> None:
        self.people.show_circle(result)
        self.about_me.show_circle(result)
        self.analyses.show_circle(result)

    def exporter(self, result: Circle, ending: str) -> Callable[[], str]:
        return partial(friends_csv if ending == "csv" else friends_report, result)
