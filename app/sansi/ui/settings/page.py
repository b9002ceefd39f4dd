from pkgutil import resolve_name

from sansi.i18n import tr
from sansi.ui.widgets.layout import STRETCH, add
from sansi.ui.widgets.page import Page
from sansi.ui.widgets.scroller import Scroller
from sansi.ui.workspace import Workspace

# Each is a `Section`, built as `Widget(workspace)`.
SECTIONS = (
    "sansi.ui.settings.appearance:AppearanceSection",
    "sansi.ui.settings.browser:BrowserSection",
    "sansi.ui.learning.watch_list:WatchListSection",
    "sansi.ui.learning.public_facts:PublicFactsSection",
    "sansi.ui.learning.sensitivity:SensitivitySection",
    "sansi.ui.learning.corrections:CorrectionsSection",
    "sansi.ui.settings.friends:FriendsSection",
    "sansi.ui.audit.watch_section:WatchSection",
    "sansi.ui.settings.device:DeviceSection",
    "sansi.ui.settings.data:DataSection",
)


class SettingsPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(tr("ui.page_settings"))
        add(self.body, Scroller(*(resolve_name(section)(workspace) for section in SECTIONS), STRETCH))
