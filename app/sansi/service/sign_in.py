"""Each account's sign-in, and the paced connections that use it. The calls that ask Weibo block for seconds."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import asdict, dataclass, replace
from typing import TYPE_CHECKING, Literal

from sansi.errors import SansiError
from sansi.i18n import tr
from sansi.sources.weibo import reading
from sansi.sources.weibo.clock import Checkpoint
from sansi.sources.weibo.connection import Connection
from sansi.sources.weibo.faults import Halted, SignedOut, WeiboError
from sansi.sources.weibo.limiter import Limiter, Pace, Purpose
from sansi.sources.weibo.sign_in import QrCode, own_uid, parse_cookie
from sansi.sources.weibo.transport import Transport
from sansi.store.account import StoredAccount

if TYPE_CHECKING:
    from sansi.service.service import Service

SignInState = Literal["signed_out", "signed_in", "expired"]

_COOKIES = "weibo/cookies"
_EXPIRED = "weibo/expired"
_PACE = "weibo/pace"
_CODES = 3  # An unattended screen must not go on asking for new ones.


@dataclass(frozen=True, slots=True)
class QrPrompt:
    text: str  # To be drawn as a QR code.
    scanned: bool  # It now waits for the user to confirm on the phone.


def risk_notice() -> str:
    """Show it before either way of signing in."""
    return tr("weibo.risk")


class SignIn:
    """Signing in makes that account the current one. It may make the store, so it can raise `PassphraseNeeded`."""

    def __init__(self, service: "Service") -> None:
        self._service = service
        self.limiter = Limiter(self._pace)

    def state(self, account_id: str | None = None) -> SignInState:
        """As last seen; it sends nothing."""
        account = self._service.account(account_id)
        if not account or account.values.get(_COOKIES) is None:
            return "signed_out"
        return "expired" if account.values.get(_EXPIRED) else "signed_in"

    def with_qr(self, show: Callable[[QrPrompt], None], checkpoint: Checkpoint = lambda: None) -> StoredAccount:
        """`show` is called for each new code and once it is scanned. To be cancelled, it needs a job's checkpoint."""
        connection = self._new_connection({}, checkpoint)
        for _ in range(_CODES):
            code = QrCode.request(connection)
            show(prompt := QrPrompt(code.text, scanned=False))
            while (scan := code.poll()) != "expired":
                if scan == "confirmed":
                    return self._finish(connection, "weibo.qr_not_accepted")
                if scan == "scanned" and not prompt.scanned:
                    show(prompt := QrPrompt(code.text, scanned=True))
        raise WeiboError("weibo.qr_expired")

    def with_cookie(self, pasted: str, checkpoint: Checkpoint = lambda: None) -> StoredAccount:
        return self._finish(self._new_connection(parse_cookie(pasted), checkpoint), "weibo.cookie_not_accepted")

    def sign_out(self, account_id: str | None = None) -> None:
        """Forget the cookies. What was synced stays, and a running sync stops before its next request."""
        self._service.require_account(account_id).values.delete(_COOKIES)

    def halted(self) -> Halted | None:
        """The captcha or block that has stopped all requests: show its text, and offer its `url` and `resume`."""
        return self.limiter.halted() if self._service.store_if_open else None

    def resume(self) -> None:
        """Only when the user asks for it."""
        self.limiter.resume()

    def anonymous(self) -> Connection:
        """With no cookies. It makes no store: without one there is no other process to keep pace with."""
        pace = Pace()
        return Connection(
            Transport({}), self.limiter if self._service.store_if_open else Limiter(lambda: nullcontext(pace))
        )

    @contextmanager
    def connection(
        self, account_id: str | None = None, purpose: Purpose = "user", checkpoint: Checkpoint = lambda: None
    ) -> Iterator[Connection]:
        """For `sources.weibo.reading` and `writing`. Long work passes "background", which leaves room for posting."""
        account = self._service.account(account_id)
        if not account or (cookies := account.values.get(_COOKIES)) is None:
            raise SignedOut("weibo.signed_out")

        def still_stored() -> bool:
            """Not if the user has signed out, or in again, meanwhile."""
            stored = account.values.get(_COOKIES)
            return stored is not None and stored.get("SUB") == cookies.get("SUB")

        def keep(new: dict[str, str]) -> None:
            nonlocal cookies
            with self._service.store.database.write():
                if still_stored():
                    account.values.set(_COOKIES, cookies := new)

        def checked() -> None:
            checkpoint()
            if account.values.get(_COOKIES) is None:
                raise SignedOut("weibo.signed_out")

        try:
            yield Connection(Transport(cookies), self.limiter, account.id, purpose, checked, keep)
        except SignedOut:
            if still_stored():
                account.values.set(_EXPIRED, True)
            raise

    def note_working(self, account: StoredAccount) -> None:
        """Weibo has just answered as it does to a signed-in user."""
        account.values.delete(_EXPIRED)

    def _new_connection(self, cookies: dict[str, str], checkpoint: Checkpoint) -> Connection:
        if self._service.state == "memory":
            raise SansiError("weibo.in_memory")
        self._service.unlock()
        return Connection(Transport(cookies), self.limiter, checkpoint=checkpoint)

    def _finish(self, connection: Connection, not_accepted: str) -> StoredAccount:
        try:
            uid = own_uid(connection)
            name = reading.person(replace(connection, uid=uid), uid).friend.name
        except SignedOut:
            raise SignedOut(not_accepted) from None
        store = self._service.store
        with store.database.write():
            account = store.accounts.add(uid, name)
            account.rename(name)
            account.values.set(_COOKIES, connection.transport.cookies())
            self.note_working(account)
            self._service.sync.expect(account)
            store.accounts.switch(account)
        return account

    @contextmanager
    def _pace(self) -> Iterator[Pace]:
        store = self._service.store
        with store.database.write():
            saved = store.values.get(_PACE, asdict(Pace()))
            pace = Pace(**saved)
            yield pace
            if asdict(pace) != saved:
                store.values.set(_PACE, asdict(pace))
