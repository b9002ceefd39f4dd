"""Light and dark. Widgets take their look from `style.qss` by their properties; painters read `theme.colours`."""

from dataclasses import asdict
from string import Template

from PySide6.QtCore import QDir, QObject, Qt, Signal
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from sansi.bundled import RESOURCES
from sansi.i18n import language
from sansi.ui.tokens import DARK, LIGHT, RADIUS, Colours

# Named, because a system that is not set to Chinese would draw many characters in their Japanese forms.
_CHINESE_FONTS = ["PingFang SC", "Microsoft YaHei UI", "Noto Sans CJK SC", "Source Han Sans SC"]
_SCHEMES = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}


class Theme(QObject):
    changed = Signal()  # A widget that keeps a colour connects one of its methods. All are repainted anyway.

    def __init__(self) -> None:
        super().__init__()
        self.colours = LIGHT
        self._choice = ""
        self._applied: object = None

    def choose(self, choice: str) -> None:
        """`light`, `dark` or `system`."""
        if not self._choice:
            self._install()
        self._choice = choice
        QApplication.styleHints().setColorScheme(_SCHEMES.get(choice, Qt.ColorScheme.Unknown))  # The title bar.
        self._apply()

    def _install(self) -> None:
        QApplication.setStyle("Fusion")
        QDir.addSearchPath("icons", str(RESOURCES / "icons"))
        self._system_font = QApplication.font().family()
        QApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        QApplication.styleHints().colorSchemeChanged.connect(self._apply)

    def _apply(self) -> None:
        scheme = _SCHEMES.get(self._choice) or QApplication.styleHints().colorScheme()
        colours = DARK if scheme == Qt.ColorScheme.Dark else LIGHT
        application = QApplication.instance()
        if isinstance(application, QApplication) and (colours, language()) != self._applied:
            self.colours, self._applied = colours, (colours, language())
            font = QFont()
            # Chinese text gets its full-width quotation marks only from a Chinese font.
            latin = [self._system_font]
            font.setFamilies([*_CHINESE_FONTS, *latin] if language() == "zh" else [*latin, *_CHINESE_FONTS])
            font.setPixelSize(14)
            application.setFont(font)
            application.setPalette(_palette(colours))
            application.setStyleSheet(_style_sheet(colours))
            self.changed.emit()


theme = Theme()


def restyle(widget: QWidget, **properties: object) -> None:
    """Change the properties by which the style sheet picks a widget's look."""
    if any(widget.property(name) != value for name, value in properties.items()):
        for name, value in properties.items():
            widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        widget.update()


def _style_sheet(colours: Colours) -> str:
    values = {"radius": f"{RADIUS}px", "chinese_fonts": ", ".join(f'"{name}"' for name in _CHINESE_FONTS)}
    for name, value in asdict(colours).items():
        values |= {f"{name}_{key}": each for key, each in value.items()} if isinstance(value, dict) else {name: value}
    return Template((RESOURCES / "style.qss").read_text(encoding="utf-8")).substitute(values)


def _palette(colours: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(colours.card), QColor(colours.page))
    for colour, roles in (
        (colours.ink, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (colours.card, (role.Base, role.ToolTipBase)),
        (colours.sunken, (role.AlternateBase,)),
        (colours.muted, (role.PlaceholderText,)),
        (colours.accent, (role.Highlight, role.Accent, role.Link)),
        (colours.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in role.WindowText, role.Text, role.ButtonText:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(colours.edge))
    return palette
