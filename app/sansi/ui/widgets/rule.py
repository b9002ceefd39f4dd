from PySide6.QtWidgets import QFrame


class Rule(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(1)
