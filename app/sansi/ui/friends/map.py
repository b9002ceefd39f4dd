"""The map of people: drag to move, scroll to zoom, click to choose."""

from collections.abc import Collection, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from sansi.i18n import tr
from sansi.ui.friends import map_canvas
from sansi.ui.friends.map_canvas import Pairs, Pixels
from sansi.ui.friends.map_node import MapNode
from sansi.ui.theme import theme
from sansi.ui.widgets.button import Button
from sansi.ui.widgets.layout import STRETCH, column, row
from sansi.ui.widgets.text import tip

_LINKS_DRAWN = 4000  # Of those in sight. The chosen person's are all drawn.
_MOST_ZOOM = 40
_ZOOM_STEP = 1.5
_MARGIN = 30
_REST_MS = 120
_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (40, 0),
    Qt.Key.Key_Right: (-40, 0),
    Qt.Key.Key_Up: (0, 40),
    Qt.Key.Key_Down: (0, -40),
}


class PeopleMap(QWidget):
    """People are numbered as in `audit.network`. It knows nothing of scores: their looks are the caller's."""

    chosen = Signal(object)  # The person who was clicked, or None for the background.

    def __init__(self) -> None:
        super().__init__()
        self.selected: int | None = None
        self.zoom = 1.0
        self._nodes: Sequence[MapNode] = ()
        self._points = np.zeros((0, 2))
        self._links = self._highlighted = _pairs([])
        self._lit: set[int] | None = None
        self._shift = np.zeros(2)  # The point that is in the middle of the widget.
        self._press: QPointF | None = None
        self._dragged = False
        # While the map moves its last picture is stretched, and it is drawn afresh when it comes to rest.
        self._picture: tuple[QPixmap, Pixels] | None = None
        self._rest = QTimer(self, singleShot=True, interval=_REST_MS)
        self._rest.timeout.connect(self._redraw)
        theme.changed.connect(self._redraw)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumSize(240, 200)
        self.setAccessibleName(tr("ui_friends.map"))
        tools = (
            Button.of_icon("plus", tr("ui_friends.zoom_in"), lambda: self.zoom_by(_ZOOM_STEP)),
            Button.of_icon("minus", tr("ui_friends.zoom_out"), lambda: self.zoom_by(1 / _ZOOM_STEP)),
            Button.of_icon("fit", tr("ui_friends.zoom_fit"), self.fit),
        )
        row(STRETCH, column(STRETCH, *tools, gap=0), on=self)

    def show_people(self, nodes: Sequence[MapNode], points: ArrayLike, links: ArrayLike) -> None:
        """`points` come from `lay_out` and `links` from `Network.links`. With as many people, the view is kept."""
        if len(nodes) != len(self._nodes):
            self.selected, self._lit, self._highlighted = None, None, _pairs([])
            self.fit()
        self._points, self._links = np.asarray(points, float), _pairs(links)
        self.restyle(nodes)

    def restyle(self, nodes: Sequence[MapNode]) -> None:
        self._nodes = nodes
        self._redraw()

    def highlight_links(self, links: ArrayLike) -> None:
        """These pairs are drawn strongly, whether or not they are among the links."""
        self._highlighted = _pairs(links)
        self._redraw()

    def light_up(self, people: Collection[int] | None) -> None:
        """All others fade, as for a search. None shows everyone again."""
        self._lit = None if people is None else set(people)
        self._redraw()

    def select(self, person: int | None) -> None:
        """Ring that person, show their links and bring them into sight."""
        self.selected = person
        if person is not None and not self._in_sight(self.positions(), -_MARGIN / 2)[person]:
            self._shift = self._points[person].copy()
        self._redraw()

    def fit(self) -> None:
        self.zoom, self._shift = 1.0, np.zeros(2)
        self._redraw()

    def zoom_by(self, factor: float, about: QPointF | None = None) -> None:
        offset = np.zeros(2) if about is None else _xy(about) - self._middle()
        fixed = self._shift + offset / self._scale()
        self.zoom = min(max(self.zoom * factor, 1), _MOST_ZOOM)
        self._move_to(fixed - offset / self._scale())

    def position_of(self, person: int) -> QPointF:
        return QPointF(*self.positions()[person])

    def person_at(self, position: QPointF) -> int | None:
        distances = np.linalg.norm(self.positions() - _xy(position), axis=1)
        return int(distances.argmin()) if (distances <= self._radius() + 6).any() else None

    def paintEvent(self, event: QPaintEvent) -> None:
        self._picture = picture, corners = self._picture or self._draw()
        top_left, bottom_right = (QPointF(*corner) for corner in self._to_pixels(corners))
        with QPainter(self) as painter:
            painter.drawPixmap(QRectF(top_left, bottom_right), picture, QRectF(picture.rect()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._redraw()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_by(_ZOOM_STEP ** (event.angleDelta().y() / 240), event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._press, self._dragged = event.position(), False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._press is None:
            person = self.person_at(event.position())
            self.setCursor(Qt.CursorShape.OpenHandCursor if person is None else Qt.CursorShape.PointingHandCursor)
            text = "" if person is None else tip(self._nodes[person].tip or self._nodes[person].label)
            QToolTip.showText(event.globalPosition().toPoint(), text, self)
        elif self._dragged or (event.position() - self._press).manhattanLength() >= QApplication.startDragDistance():
            self._move_to(self._shift - _xy(event.position() - self._press) / self._scale())
            self._press, self._dragged = event.position(), True

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._press = None
        if not self._dragged:
            self.select(self.person_at(event.position()))
            self.chosen.emit(self.selected)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS:
            self._move_to(self._shift - np.array(_ARROWS[event.key()]) / self._scale())
        elif event.text() in ("+", "=", "-"):
            self.zoom_by(1 / _ZOOM_STEP if event.text() == "-" else _ZOOM_STEP)
        elif event.text() == "0":
            self.fit()
        else:
            super().keyPressEvent(event)

    def _move_to(self, shift: Pixels) -> None:
        self._shift = shift.clip(-1, 1)
        self._rest.start()
        self.update()

    def _redraw(self) -> None:
        self._picture = None
        self.update()

    def _draw(self) -> tuple[QPixmap, Pixels]:
        """The picture, and the points at its corners."""
        picture = QPixmap(self.size() * self.devicePixelRatioF())
        picture.setDevicePixelRatio(self.devicePixelRatioF())
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            painter.setFont(self.font())
            self._paint(painter)
        return picture, self._shift + np.array([-self._middle(), self._middle()]) / self._scale()

    def _paint(self, painter: QPainter) -> None:
        pixels, radius, nodes = self.positions(), self._radius(), self._nodes
        in_sight = self._in_sight(pixels, _MARGIN)
        own = self._links[(self._links == self.selected).any(axis=1)]
        firm = set() if self.selected is None else {self.selected}
        lit = firm | (self._lit if self._lit is not None else set(own.ravel().tolist()))
        fades = self._lit is not None or len(own) > 0
        links = self._links[in_sight[self._links].any(axis=1)][:_LINKS_DRAWN]
        opacity = float(np.clip(4 / np.sqrt(len(links) + 1), 0.06, 0.3))
        map_canvas.paint_links(painter, pixels, links, theme.colours.muted, opacity / 2 if fades else opacity)
        map_canvas.paint_links(painter, pixels, np.vstack([own, self._highlighted]), theme.colours.accent, 0.75)
        shown = sorted(np.flatnonzero(in_sight).tolist(), key=lambda person: (person in firm, nodes[person].size))
        if fades:
            painter.setOpacity(0.22)
            map_canvas.paint_nodes(painter, pixels, nodes, [person for person in shown if person not in lit], radius)
            painter.setOpacity(1)
            shown = [person for person in shown if person in lit]
        map_canvas.paint_nodes(painter, pixels, nodes, shown, radius)
        for person in firm:
            map_canvas.paint_ring(painter, pixels[person], radius * nodes[person].size)
        firm |= {person for person in shown[-1:] if nodes[person].size > 1}
        map_canvas.paint_labels(painter, pixels, nodes, shown[::-1], radius, firm)

    def _in_sight(self, pixels: Pixels, margin: float) -> NDArray[np.bool_]:
        return np.asarray((np.abs(pixels - self._middle()) <= self._middle() + margin).all(axis=1))

    def positions(self) -> Pixels:
        """Where each person is drawn."""
        return self._to_pixels(self._points)

    def _to_pixels(self, points: Pixels) -> Pixels:
        return (points - self._shift) * self._scale() + self._middle()

    def _middle(self) -> Pixels:
        return np.array([self.width() / 2, self.height() / 2])

    def _scale(self) -> Pixels:
        """Pixels to a unit, across and down: the disc is widened somewhat to fill the widget."""
        room = np.maximum(self._middle() - _MARGIN, 1)
        scale: Pixels = np.minimum(room, 1.5 * room.min()) * self.zoom
        return scale

    def _radius(self) -> float:
        return float(np.clip(0.3 * self._scale().min() / np.sqrt(len(self._nodes) + 1), 2, 8))


def _pairs(links: ArrayLike) -> Pairs:
    return np.asarray(links, int).reshape(-1, 2)


def _xy(point: QPointF) -> Pixels:
    return np.array([point.x(), point.y()])
