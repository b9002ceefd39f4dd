from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QTextDocument

from sansi.audit import wording
from sansi.audit.graded import GradedPost
from sansi.i18n import tr
from sansi.ui.audit import grade_chip
from sansi.ui.audit.marked_text import marked_html
from sansi.ui.audit.row_list import RowList, write
from sansi.ui.theme import theme

_HEIGHT = 60
_INDENT = grade_chip.SIZE + 10
_CHARACTER = 14  # Pixels.


class PostList(RowList[GradedPost]):
    def __init__(self) -> None:
        super().__init__(tr("audit.posts_by_risk"), _HEIGHT, _paint, _spoken)


def about(each: GradedPost) -> str:
    parts = wording.day(each.post.time), wording.audience(each.post), each.fine and tr("ui_audit.standing_fine")
    return " · ".join(part for part in parts if isinstance(part, str))


def _spoken(each: GradedPost) -> str:
    return f"{tr('audit.grade_of', grade=each.grade)}. {each.post.text} {each.post.place}. {about(each)}"


def _paint(painter: QPainter, box: QRectF, each: GradedPost) -> None:
    chip = QRectF(box.left(), box.top() + 2, grade_chip.SIZE, grade_chip.SIZE)
    grade_chip.paint_grade(painter, chip, each.grade, active=each.readable and not each.fine)
    box = box.adjusted(_INDENT, 0, 0, 0)
    document = QTextDocument(documentMargin=0, defaultFont=painter.font())
    html = marked_html(each.post, each.findings, int(box.width() / _CHARACTER) - 4)
    document.setHtml(f'<span style="color:{theme.colours.ink if each.readable else theme.colours.muted}">{html}</span>')
    painter.translate(box.topLeft())
    document.drawContents(painter, QRectF(0, 0, box.width(), 24))
    original = each.post.original and f"↻ {each.post.original[:60]}"
    line = " · ".join(filter(None, (about(each), wording.categories_in(each), original)))
    write(painter, QRectF(0, 25, box.width(), 17), line, theme.colours.muted, 12)
