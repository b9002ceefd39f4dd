"""The store as last seen, so that no widget has to wait for it."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from sansi.errors import SansiError
from sansi.i18n import tr
from sansi.service.drafts import Postponed
from sansi.service.service import Service, State

if TYPE_CHECKING:
    from sansi.service.sign_in import SignInState
    from sansi.sources.weibo.faults import Halted


class AccountSummary(NamedTuple):
    id: str
    name: str
    sign_in: "SignInState"

    @property
    def title(self) -> str:
        return self.name or tr("ui_account.unnamed")


@dataclass(frozen=True)
class Overview:
    state: State | None = None  # None until the first look.
    problem: SansiError | None = None  # Why it is locked.
    accounts: tuple[AccountSummary, ...] = ()
    current: AccountSummary | None = None
    halted: "Halted | None" = None
    unsettled: bool = False  # Weibo never confirmed the last post.
    postponed: tuple[Postponed, ...] = ()
    generation: int = 0

    @property
    def standing(self) -> str:
        """A word or two to go under the account's name."""
        if self.state in ("locked", "memory"):
            return tr(f"ui_account.state_{self.state}")
        return tr(f"ui_account.state_{self.current.sign_in if self.current else 'signed_out'}")


def look_at(service: Service) -> Overview:
    state = service.state
    if state == "locked" or not (current := service.account()):
        return Overview(state, service.problem)
    accounts = {
        each.key: AccountSummary(each.id, each.name, service.sign_in.state(each.id)) for each in service.accounts()
    }
    return Overview(
        state,
        accounts=tuple(accounts.values()),
        current=accounts.get(current.key),
        halted=service.sign_in.halted(),
        unsettled=service.publishing.unsettled(current.id) is not None,
        postponed=tuple(service.drafts.postponed(current.id)),
        generation=service.store.generation,
    )
