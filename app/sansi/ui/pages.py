"""The window's pages. Each is imported and built when it is first shown, as `Widget(workspace)`."""

from typing import NamedTuple


class PageEntry(NamedTuple):
    name: str  # For `Workspace.show_page`.
    title: str  # A translation key.
    icon: str
    widget: str


PAGES = (
    PageEntry("compose", "ui.page_compose", "compose", "sansi.ui.compose.page:ComposePage"),
    PageEntry("audit", "ui_audit.title", "audit", "sansi.ui.audit.page:AuditPage"),
    PageEntry("friends", "ui_friends.title", "friends", "sansi.ui.friends.page:FriendsPage"),
    PageEntry("account", "ui.page_account", "account", "sansi.ui.account.page:AccountPage"),
    PageEntry("settings", "ui.page_settings", "settings", "sansi.ui.settings.page:SettingsPage"),
)
