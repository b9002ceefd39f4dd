"""Takes the user's corrections into a circle, and weighs what comes out."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass

from sansi.check.grader import Grader, grades_of
from sansi.check.reader import shared_reader
from sansi.check.reading import Floats
from sansi.check.verdict import level_of
from sansi.errors import SansiError
from sansi.learn.circle.invitation import KEY_BYTES, MAX_ROWS, MIN_ROWS, Invitation
from sansi.learn.circle.process import PATIENCE_SECONDS, Attendant, Order, Trained, attend
from sansi.learn.correction import Correction
from sansi.learn.safety import failed_cases
from sansi.service.corrections import lessons_of
from sansi.service.service import Service


@dataclass(frozen=True)
class Offer:
    """A circle's result that has passed the safety cases, and how many of the user's corrections each grader meets."""

    trained: Trained
    included: list[Correction]
    count: int
    met_by_shipped: int
    met_by_present: int
    met_by_circle: int


class Circles:
    def __init__(self, service: Service, attendant: Attendant, name: str, patience: float = PATIENCE_SECONDS) -> None:
        self._service = service
        self._attendant = attendant
        self._name = name
        self._patience = patience

    def host(self, host: str, port: int, members: int, listen: str = "") -> Offer:
        """Others reach this machine at `host`; it listens there, or at `listen`. Port 0 is any free one."""
        return self._attend(Invitation(host, port, members, secrets.token_hex(KEY_BYTES)).checked(), listen or host)

    def join(self, invitation: str) -> Offer:
        return self._attend(Invitation.read(invitation), "")

    def take(self, offer: Offer) -> None:
        """Nothing is stored before this."""
        self._service.corrections.take_circle(offer.trained.units, offer.trained.members, offer.included)

    def _attend(self, invitation: Invitation, listen: str) -> Offer:
        corrections = self._service.corrections.with_rows()
        if len(corrections) < MIN_ROWS:
            raise SansiError("circle.too_few", least=MIN_ROWS, count=len(corrections))
        included = corrections[:MAX_ROWS]
        trained = attend(Order(invitation, lessons_of(included), self._name, listen, self._patience), self._attendant)
        grader = trained.units.grader()
        if failed := failed_cases(grader, shared_reader()):
            raise SansiError("circle.unsafe", count=len(failed), example=failed[0])
        graders = Grader.shipped(), self._service.corrections.learnt().grader, grader
        met = [_met(each, corrections) for each in graders]
        return Offer(trained, [each for each, _ in included], len(corrections), *met)


def _met(grader: Grader, corrections: Sequence[tuple[Correction, Floats]]) -> int:
    return sum(level_of(int(grades_of(grader.logits(row)))) == level_of(each.grade) for each, row in corrections)
