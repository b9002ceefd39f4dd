from PySide6.QtWidgets import QProgressBar

from sansi.service.jobs import Progress


class ProgressBar(QProgressBar):
    """With no known total it stays empty: an animation would use the processor for as long as a sync waits."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setTextVisible(False)
        self.setAccessibleName(name)

    def show_progress(self, progress: Progress) -> None:
        self.setMaximum(max(progress.total, 1))
        self.setValue(min(progress.done, progress.total))
