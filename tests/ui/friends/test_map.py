import pytest
from PySide6.QtCore import QPoint, QPointF, Qt

from sansi.ui.friends.map import PeopleMap
from sansi.ui.friends.map_node import MapNode

POINTS = [(0, 0), (0.8, 0), (-0.5, 0.5)]


@pytest.fixture
def people(qtbot):
    widget = PeopleMap()
    qtbot.addWidget(widget)
    widget.resize(500, 400)
    widget.show_people([MapNode(name, "#FF0000") for name in ("我", "<b>甲", "乙")], POINTS, [(0, 1)])
    widget.show()
    return widget


def colour_of(people, person):
    return people.grab().toImage().pixelColor(people.position_of(person).toPoint()).name()


def test_a_click_chooses_a_person_and_a_drag_only_moves(people, qtbot):
    chosen = []
    people.chosen.connect(chosen.append)
    before = people.position_of(1)
    qtbot.mouseClick(people, Qt.MouseButton.LeftButton, pos=before.toPoint())
    qtbot.mousePress(people, Qt.MouseButton.LeftButton, pos=QPoint(60, 60))
    qtbot.mouseMove(people, QPoint(30, 80))
    qtbot.mouseRelease(people, Qt.MouseButton.LeftButton, pos=QPoint(30, 80))
    assert (chosen, people.position_of(1) - before) == ([1], QPointF(-30, 20))


def test_zooming_keeps_the_point_under_the_pointer_and_choosing_brings_a_person_into_sight(people):
    before = people.position_of(2)
    people.zoom_by(8, before)
    assert (people.position_of(2) - before).manhattanLength() < 0.01
    assert not people.rect().contains(people.position_of(1).toPoint())
    people.select(1)
    assert people.rect().contains(people.position_of(1).toPoint())


def test_it_takes_other_colours_and_fades_all_but_those_lit(people):
    people.restyle([MapNode("", "#0000FF")] * 3)
    people.highlight_links([(1, 2)])
    people.light_up([2])
    assert colour_of(people, 2) == "#0000ff" != colour_of(people, 1)
