"""Real processes on loopback."""

import socket
import sys
import textwrap

import numpy as np
import pytest

from sansi.learn.backprop import epoch
from sansi.learn.circle.invitation import Invitation
from sansi.learn.lessons import Lessons
from sansi.learn.units import Units
from tests.learn.circle.gathering import LOOPBACK, Seat, gather
from tests.learn.teaching import lessons

ROWS = {
    "甲": lessons(*[("{diagnosis 糖尿病}", 2)] * 5),
    "乙": lessons(*[("{city 成都}", 5)] * 6),
    "丙": lessons(*[("{drink 喝酒}", 2), ("{city 成都}", 5)] * 3),
}
# The units for location and health alone, which makes a round four times as fast.
START = Units(Units.untrained().inward[:, :4], Units.untrained().strengths[:4])


def seat(name, kind=Seat, **order):
    return kind(name, ROWS[name], start=START, epochs=2, **order)


def altered(change):
    """The command of a member whose Sansi has been changed."""
    program = f"from sansi.learn.circle import link, member\n{textwrap.dedent(change)}\nmember.main()"
    return sys.executable, "-c", program


def test_three_members_get_what_training_on_the_pooled_rows_gives():
    class ScannedHost(Seat):
        def invited(self, invitation):
            with socket.create_connection((LOOPBACK, Invitation.read(invitation).port)) as stray:
                stray.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
            super().invited(invitation)

        def agrees(self, members, code):
            with pytest.raises(ConnectionRefusedError):
                socket.create_connection((LOOPBACK, self.invitation.result().port))
            return super().agrees(members, code)

    seats = seat("甲", ScannedHost), seat("乙"), seat("丙")
    results = gather(*seats)
    pooled = Lessons.joined(*ROWS.values(), Lessons.anchors(START))
    clear = epoch(epoch(START, pooled, 1), pooled, 0.5)
    assert np.abs(clear.inward - START.inward).max() > 0.01
    for each, result in zip(seats, results, strict=True):
        assert result.units.inward == pytest.approx(clear.inward, abs=0.003)
        assert result.units.strengths == pytest.approx(clear.strengths, abs=0.03)
        assert (sorted(each.members), each.code) == ([("丙", 6), ("乙", 6), ("甲", 5)], seats[0].code)
        assert each.epochs == [0, 1]


def test_a_member_who_drops_out_ends_it():
    dies = altered("import os; link.Link.write = lambda *_: os._exit(1)")
    host, guest, _ = gather(seat("甲"), seat("乙"), seat("丙", command=dies))
    assert host == guest == "丙 dropped out, so the circle has ended. Nothing has changed."


def test_no_share_is_sent_unless_all_agree():
    class Wary(Seat):
        def agrees(self, members, code):
            return False

    seats = seat("甲"), seat("乙"), seat("丙", Wary)
    assert all("丙 did not agree" in message for message in gather(*seats))
    assert [each.epochs for each in seats] == [[], [], []]


def test_another_model_version_ends_it():
    messages = gather(seat("甲"), seat("乙", version="older"), size=3)
    assert all("乙 has another model version" in message for message in messages)


def test_someone_with_another_circles_invitation_ends_it():
    class Uninvited(Seat):
        def attend(self, invitation):
            return super().attend(invitation._replace(key="ab" * 32))

    host, guest = gather(seat("甲"), seat("乙", Uninvited), size=3)
    assert "not invited tried to join" in host
    assert "not for the circle that is meeting there" in guest


def test_trusting_the_host_does_not_get_anyone_in_without_a_certificate_of_the_circle():
    trusting = altered("""
        import ssl
        from sansi.learn.circle import credentials
        make = credentials.Credentials.__init__
        def uninvited(self, invitation):
            make(self, invitation._replace(key="ab" * 32))
            self.client.verify_mode = ssl.CERT_NONE
        credentials.Credentials.__init__ = uninvited
    """)
    host, _ = gather(seat("甲"), seat("乙", command=trusting), size=3)
    assert "not invited tried to join" in host


def test_nothing_that_a_member_sends_is_unpickled(tmp_path):
    """Every message of one member is a pickle that would make a folder."""
    witness = tmp_path / "unpickled"
    pickling = altered(f"""
        import logging, os, pickle
        logging.disable()
        from mpyc.asyncoro import MessageExchanger
        class Folder:
            def __reduce__(self):
                return os.makedirs, ({str(witness)!r}, 0o700, True)
        send = MessageExchanger.send
        MessageExchanger.send = lambda self, counter, _: send(self, counter, pickle.dumps(Folder()))
    """)
    *honest, _ = gather(seat("甲"), seat("乙"), seat("丙", command=pickling))
    assert not witness.exists()
    assert all("Nothing has changed" in message for message in honest)
    assert any("did not fit together" in message for message in honest)


def test_waiting_has_an_end():
    silent = sys.executable, "-c", "import sys; sys.stdin.read()"
    assert "Nothing happened" in seat("甲", command=silent, patience=0.01).attend(Invitation(LOOPBACK, 0, 3, ""))


def test_a_port_that_is_taken_and_one_where_nobody_waits():
    with socket.socket() as taken:
        taken.bind((LOOPBACK, 0))
        invitation = Invitation(LOOPBACK, taken.getsockname()[1], 3, "ab" * 32)
        assert "No circle is waiting" in seat("乙").attend(invitation)
        taken.listen()
        assert "Cannot listen on 127.0.0.1" in seat("甲").attend(invitation, LOOPBACK)
