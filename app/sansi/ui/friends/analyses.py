from sansi.audit import wording
from sansi.audit.friends import Circle
from sansi.i18n import tr
from sansi.ui.widgets.card import Card
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import STRETCH, add, clear, column, row
from sansi.ui.widgets.rule import Rule
from sansi.ui.widgets.scroller import Scroller


class Analyses(Scroller):
    def show_circle(self, circle: Circle) -> None:
        card = Card(Label(tr("friends.analyses"), "headline"))
        for result in circle.correlations:
            figures, meaning = wording.correlation(result)
            told = column(Label(tr(f"friends.against_{result.against}"), "strong"), Label(meaning, "muted"), gap=2)
            line = row(told, Label(figures, wrap=False))
            line.setStretch(0, 1)
            add(card.body, line, Rule())
        add(card.body, Label(tr("friends.analyses_note"), "small"))
        clear(self.body)
        add(self.body, card, STRETCH)
