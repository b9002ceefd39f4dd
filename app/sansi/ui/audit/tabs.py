from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget


class Tabs(QTabBar):
    """A bar for a page's header. Its `stack` goes in the body."""

    def __init__(self) -> None:
        super().__init__()
        self.stack = QStackedWidget()
        self.setDrawBase(False)
        self.setExpanding(False)
        self.setUsesScrollButtons(False)
        self.currentChanged.connect(self.stack.setCurrentIndex)

    def add(self, title: str, widget: QWidget) -> None:
        self.stack.addWidget(widget)
        self.addTab(title)

    def turn_to(self, widget: QWidget) -> None:
        self.setCurrentIndex(self.stack.indexOf(widget))
