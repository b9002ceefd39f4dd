"""The user's corrections, and the grader that they have taught. They hold for every account in the store."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from sansi.account import Post
from sansi.check.checker import Checker, refuse_if_too_long
from sansi.check.grader import Grader, features
from sansi.check.preferences import Bounds, draft_key
from sansi.check.reading import Floats
from sansi.errors import InputError
from sansi.i18n import tr
from sansi.learn.backprop import train
from sansi.learn.correction import Correction, Say
from sansi.learn.lessons import Lessons
from sansi.learn.units import Units, learning_version
from sansi.service import encoding

if TYPE_CHECKING:
    from sansi.service.service import Service

MAX_CORRECTIONS = 1000

_ALL = "learning/"
_CORRECTION = f"{_ALL}correction/"  # With its row of features, for as long as the model stays.
_CIRCLE = f"{_ALL}circle"
_LEARNT = f"{_ALL}learnt"  # All that a check needs, ready made.

Saved = dict[str, Any]


class Learnt(NamedTuple):
    grader: Grader
    corrected: Mapping[str, Bounds]


class TakenCircle(NamedTuple):
    members: list[str]
    usable: bool  # It cannot outlive the model: the other members' corrections are not here.

    def describe(self) -> str:
        members = tr("learning.between_names").join(self.members)
        return tr("learning.circle_in_use" if self.usable else "learning.circle_outdated", members=members)


class Corrections:
    """Writing makes the store if there is none, and runs the encoder: keep it off the window's thread."""

    def __init__(self, service: "Service") -> None:
        self._service = service
        self._loaded: tuple[Saved | None, Learnt] = None, Learnt(Grader.shipped(), {})

    def all(self) -> list[Correction]:
        """The newest first."""
        return [Correction.from_dict(saved["correction"]) for saved in self._saved()]

    def of(self, post: Post) -> Correction | None:
        saved = self._get(_CORRECTION + draft_key(post.text, post.place))
        return Correction.from_dict(saved["correction"]) if saved else None

    def add(self, post: Post, say: Say, checker: Checker | None = None) -> Correction:
        """`checker` is the one that gave the verdict; by default the current account's."""
        refuse_if_too_long(post.text + post.place)
        if not (post.text + post.place).strip():
            raise InputError("learning.empty")
        checker = checker or self._service.checker()
        reading = checker.reader.read(post.text, post.place)
        correction = Correction.of(post, say, checker.judge(post, reading), checker.judge_as_shipped(post, reading))
        if not self.of(post) and len(self._saved()) >= MAX_CORRECTIONS:
            raise InputError("learning.too_many", limit=MAX_CORRECTIONS)
        self._change({_CORRECTION + correction.id: _with_row(correction, features(reading, correction.harm_grade))})
        return correction

    def take_back(self, correction_id: str) -> None:
        if not self._get(_CORRECTION + correction_id):
            raise InputError("learning.no_such_correction")
        self._change({_CORRECTION + correction_id: None})

    def reset(self) -> dict[str, Saved]:
        """Forget all corrections and the circle's grader. Returns what `restore` needs to undo that."""
        if self._service.state == "empty":
            return {}
        store = self._service.store
        with store.database.change():
            before = store.values.starting_with(_ALL)
            for name in before:
                store.values.delete(name)
        return before

    def restore(self, before: Mapping[str, Saved]) -> None:
        self._change(before)

    def learnt(self) -> Learnt:
        """The same object while nothing changes. The first call after a new model reads the corrections again."""
        if (saved := self._get(_LEARNT)) and saved["version"] != learning_version():
            self._change({})
            saved = self._get(_LEARNT)
        if saved != self._loaded[0]:
            grader = Units.from_json(saved["units"]).grader() if saved else Grader.shipped()
            bounds = saved["corrected"].items() if saved else ()
            corrected = {key: Bounds(least, most, tuple(harms)) for key, (least, most, harms) in bounds}
            self._loaded = saved, Learnt(grader, corrected)
        return self._loaded[1]

    def with_rows(self) -> list[tuple[Correction, Floats]]:
        """The newest first."""
        self.learnt()
        return _unpacked(self._saved())

    @property
    def circle(self) -> TakenCircle | None:
        saved = self._get(_CIRCLE)
        return TakenCircle(saved["members"], saved["version"] == learning_version()) if saved else None

    def take_circle(self, units: Units, members: Sequence[str], included: Sequence[Correction]) -> None:
        """Other corrections than those included go on training from these units."""
        circle = {"units": units.to_json(), "members": list(members), "included": list(map(_stamp, included))}
        self._change({_CIRCLE: circle | {"version": learning_version()}})

    def drop_circle(self) -> None:
        if self.circle:
            self._change({_CIRCLE: None})

    def _change(self, changes: Mapping[str, Saved | None]) -> None:
        """Set or delete values, and train again, all at once."""
        store = self._service.unlock()
        with store.database.change():
            for name, value in changes.items():
                if value is None:
                    store.values.delete(name)
                else:
                    store.values.set(name, value)
            stale = [
                Correction.from_dict(each["correction"])
                for each in self._saved()
                if each["version"] != learning_version()
            ]
            posts = [Post(text=each.text, place=each.place) for each in stale]
            for each, reading in zip(stale, encoding.read_posts(posts) if stale else (), strict=True):
                store.values.set(_CORRECTION + each.id, _with_row(each, features(reading, each.harm_grade)))
            store.values.set(_LEARNT, _learn(_unpacked(self._saved()), store.values.get(_CIRCLE)))

    def _saved(self) -> list[Saved]:
        values = {} if self._service.state == "empty" else self._service.store.values.starting_with(_CORRECTION)
        return sorted(values.values(), key=lambda saved: saved["correction"]["time"], reverse=True)

    def _get(self, name: str) -> Saved | None:
        store = self._service.store_if_open
        return store.values.get(name) if store else None


def lessons_of(corrections: Sequence[tuple[Correction, Floats]]) -> Lessons:
    return Lessons.of(np.stack([row for _, row in corrections]), np.array([each.grade for each, _ in corrections]))


def _learn(corrections: Sequence[tuple[Correction, Floats]], circle: Saved | None) -> Saved:
    units, included = Units.untrained(), set()
    if circle and circle["version"] == learning_version():
        units, included = Units.from_json(circle["units"]), set(circle["included"])
    if new := [(each, row) for each, row in corrections if _stamp(each) not in included]:
        units = train(units, lessons_of(new))
    corrected = {each.id: each.bounds for each, _ in corrections}
    return {"version": learning_version(), "units": units.to_json(), "corrected": corrected}


def _stamp(correction: Correction) -> str:
    return f"{correction.id}/{correction.grade}"


def _with_row(correction: Correction, row: Floats) -> Saved:
    return {"correction": correction.to_dict(), "version": learning_version(), "row": row.tolist()}


def _unpacked(saved: Sequence[Saved]) -> list[tuple[Correction, Floats]]:
    return [(Correction.from_dict(each["correction"]), np.array(each["row"], np.float32)) for each in saved]
