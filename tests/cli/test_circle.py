"""What the command does with a result. tests/learn/circle has the training itself."""

import io

import numpy as np
import pytest

from sansi import Post
from sansi.cli.main import main
from sansi.learn.backprop import train
from sansi.learn.circle.invitation import Invitation
from sansi.learn.circle.process import Trained
from sansi.learn.units import Units
from sansi.service import circles
from sansi.service.service import Service
from tests.learn.teaching import lessons

INVITATION = Invitation("127.0.0.1", 1, 3, "ab" * 32).written()
HARMLESS = train(Units.untrained(), lessons(*[("{drink 喝酒}", 2)] * 5))


@pytest.fixture
def service(keyring):
    with Service.open() as service:
        for number in range(5):
            service.corrections.add(Post(text=f"昨晚喝了{number + 2}瓶啤酒"), "fine")
        yield service


@pytest.fixture
def join(monkeypatch, capsys):
    def join(units, answers):
        def attend(order, attendant):
            assert attendant.agrees([("甲", 9), ("乙", len(order.lessons.inputs))], "1234")
            return Trained(units, ["甲", "乙"], 1, 1, 0)

        monkeypatch.setattr(circles, "attend", attend)
        monkeypatch.setattr("sys.stdin", io.StringIO(f"{INVITATION[:40]}\n{INVITATION[40:]}\ny\n{answers}"))
        return main(["circle", "join"]), "".join(capsys.readouterr())

    return join


def test_the_result_is_shown_and_taken_only_on_a_yes(service, join):
    status, shown = join(HARMLESS, "n\n")
    assert (status, service.corrections.circle) == (0, None)
    assert "Of your 5 corrections, the circle's grader meets" in shown
    join(HARMLESS, "y\n")
    assert service.corrections.circle == (["甲", "乙"], True)
    assert service.checker().grader.output_weights == pytest.approx(HARMLESS.grader().output_weights, abs=1e-3)
    main(["circle", "drop"])
    assert (service.corrections.circle, len(service.corrections.all())) == (None, 5)


@pytest.mark.parametrize("direction", [-1, 1])
def test_a_grader_that_is_deaf_or_cries_wolf_is_refused(service, join, direction):
    always_awake = np.abs(HARMLESS.inward)
    status, shown = join(Units(always_awake, 20.0 * (HARMLESS.directions == direction)), "y\n")
    assert (status, service.corrections.circle) == (2, None)
    assert "built-in safety cases" in shown


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["host", "127.0.0.1"], "at least 5 corrections"),
        (["host", "127.0.0.1", "--members", "2"], "3 to 7 members"),
        (["host", "127.0.0.1", "--port", "-1"], "port from 0"),
        (["host", "127.0.0.1", "--wait", "nan"], "--wait takes"),
        (["join", INVITATION[:-9]], "not a whole invitation"),
    ],
)
def test_what_is_refused_before_anything_listens(arguments, message, capsys):
    assert main(["circle", *arguments]) == 2
    assert message in capsys.readouterr().err
