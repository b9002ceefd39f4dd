from PySide6.QtWidgets import QSystemTrayIcon

from sansi.i18n import tr
from sansi.ui.settings.section import Section
from sansi.ui.widgets.choice import Choice
from sansi.ui.workspace import Workspace


class AppearanceSection(Section):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(tr("ui_settings.appearance"))
        self.language = Choice(
            tr("ui_settings.language"),
            # Each language in its own words, for someone who cannot read the present one.
            {"system": tr("ui_settings.system"), "zh": "简体中文", "en": "English"},
            workspace.settings.language,
            lambda language: workspace.change_settings(language=language),
        )
        self.theme = Choice(
            tr("ui_settings.theme"),
            {theme: tr(f"ui_settings.{theme}") for theme in ("system", "light", "dark")},
            workspace.settings.theme,
            lambda theme: workspace.change_settings(theme=theme),
        )
        self.add_row(tr("ui_settings.language"), "", self.language)
        self.add_row(tr("ui_settings.theme"), "", self.theme)
        if QSystemTrayIcon.isSystemTrayAvailable():
            self.add_switch(workspace, "stay_in_tray")
