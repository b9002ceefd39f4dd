"""Runs a whole circle on loopback: a real process for each member."""

import secrets
from concurrent.futures import Future, ThreadPoolExecutor

from sansi import SansiError
from sansi.learn.circle.invitation import KEY_BYTES, Invitation
from sansi.learn.circle.process import COMMAND, Order, attend

LOOPBACK = "127.0.0.1"
PATIENCE = 3600


class Seat:
    """A member's user, who agrees and takes notes."""

    def __init__(self, name, lessons, command=COMMAND, **order):
        self.name, self.lessons, self.command, self.order = name, lessons, command, order
        self.invitation = Future()
        self.members = self.code = None
        self.epochs = []

    def attend(self, invitation, listen=""):
        """The result, or the message that the user gets."""
        order = Order(invitation, self.lessons, self.name, listen, **{"patience": PATIENCE} | self.order)
        try:
            return attend(order, self, self.command)
        except SansiError as error:
            if not self.invitation.done():
                self.invitation.set_exception(error)
            return str(error)

    def invited(self, invitation):
        self.invitation.set_result(Invitation.read(invitation))

    def waiting(self):
        pass

    def arrived(self, name, count, members):
        pass

    def agrees(self, members, code):
        self.members, self.code = members, code
        return True

    def progress(self, done, total):
        self.epochs.append(done)


def gather(host, *guests, size=None):
    invitation = Invitation(LOOPBACK, 0, size or 1 + len(guests), secrets.token_hex(KEY_BYTES))
    with ThreadPoolExecutor(1 + len(guests)) as pool:
        hosting = pool.submit(host.attend, invitation, LOOPBACK)
        joining = [pool.submit(guest.attend, host.invitation.result()) for guest in guests]
        return [each.result() for each in (hosting, *joining)]
