from PySide6.QtWidgets import QCheckBox, QWidget

from sansi.i18n import tr
from sansi.ui.widgets.card import Card
from sansi.ui.widgets.label import Label
from sansi.ui.widgets.layout import add, column, row
from sansi.ui.widgets.rule import Rule
from sansi.ui.workspace import Workspace


class Section(Card):
    """A card of the settings page."""

    def __init__(self, title: str) -> None:
        super().__init__(Label(title, "headline"))

    def add_row(self, name: str, explanation: str, *controls: QWidget) -> Label:
        """Returns the label of the explanation, for one that changes."""
        if self.body.count() > 1:
            add(self.body, Rule())
        note = Label(role="small")
        line = row(column(Label(name), note, gap=2), *controls, gap=8)
        line.setStretch(0, 1)
        add(self.body, line)
        note.say(explanation)
        for control in controls:
            control.setAccessibleDescription(name)
        return note

    def add_switch(self, workspace: Workspace, setting: str) -> QCheckBox:
        """For a yes-or-no setting, with the texts `ui_settings.SETTING` and `ui_settings.SETTING_text`."""
        switch = QCheckBox()
        switch.setChecked(getattr(workspace.settings, setting))
        switch.setAccessibleName(tr(f"ui_settings.{setting}"))
        switch.toggled.connect(lambda on: workspace.change_settings(**{setting: on}))
        self.add_row(tr(f"ui_settings.{setting}"), tr(f"ui_settings.{setting}_text"), switch)
        return switch
