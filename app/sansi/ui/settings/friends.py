from sansi.i18n import tr
from sansi.ui.settings.section import Section
from sansi.ui.widgets.choice import Choice
from sansi.ui.workspace import Workspace

_CONFIDENCES = (0.2, 0.3, 0.4, 0.5, 0.7)


class FriendsSection(Section):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(tr("ui_settings.friends"))
        chosen = workspace.settings.friend_confidence
        self.confidence = Choice(
            tr("ui_settings.confidence"),
            {share: f"{share:.0%}" for share in sorted({*_CONFIDENCES, chosen})},
            chosen,
            lambda share: workspace.change_settings(friend_confidence=share),
        )
        self.add_switch(workspace, "sync_friends")
        self.add_row(tr("ui_settings.confidence"), tr("ui_settings.confidence_text"), self.confidence)
