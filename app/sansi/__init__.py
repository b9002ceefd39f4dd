"""Sansi: think before you post."""

from typing import TYPE_CHECKING, Any

from sansi.account import Account, Friend, Post, Profile
from sansi.errors import SansiError

if TYPE_CHECKING:
    from sansi.check.checker import Checker

__all__ = ["Account", "Checker", "Friend", "Post", "Profile", "SansiError"]


def __getattr__(name: str) -> Any:
    # Commands that run no model should not pay for importing NumPy.
    if name == "Checker":
        from sansi.check.checker import Checker

        return Checker
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
