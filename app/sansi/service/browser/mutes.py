"""What the user has asked not to be warned about again: phrases, each up to the grade that it had then."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import replace

from sansi.check.verdict import WARN_GRADE, Finding, Verdict
from sansi.service.drafts import Draft
from sansi.store.store import Store
from sansi.store.values import Values
from sansi.text.normalise import normalise

_PREFIX = "muted/"


class Mutes:
    def __init__(self, values: Values) -> None:
        self._values = values

    def add(self, draft: Draft, verdict: Verdict) -> None:
        for name in _names(draft, verdict):
            self._values.update(name, lambda grade: max(grade, verdict.grade), 0)

    def remove(self, draft: Draft, verdict: Verdict) -> None:
        for name in _names(draft, verdict):
            self._values.delete(name)

    def covers(self, phrase: str, grade: int) -> bool:
        return bool(self._values.get(_name(phrase), 0) >= grade)

    def silence(self, draft: Draft, verdict: Verdict, check: Callable[[Draft], Verdict]) -> bool:
        """Whether the warning is about muted phrases alone: what is left without them is checked in its own right."""
        if verdict.grade < WARN_GRADE:
            return False
        if self.covers(_whole(draft), verdict.grade):
            return True
        muted = [finding for finding in verdict.findings if self.covers(finding.text, verdict.grade)]
        return bool(muted) and check(_without(draft, muted)).grade < WARN_GRADE


def count_mutes(store: Store) -> int:
    return sum(len(values.starting_with(_PREFIX)) for values in _scopes(store))


def clear_mutes(store: Store) -> None:
    for values in _scopes(store):
        for name in values.starting_with(_PREFIX):
            values.delete(name)


def _scopes(store: Store) -> list[Values]:
    return [store.values, *(account.values for account in store.accounts)]


def _names(draft: Draft, verdict: Verdict) -> list[str]:
    return [_name(_whole(draft)), *(_name(finding.text) for finding in verdict.findings)]


def _whole(draft: Draft) -> str:
    return f"{draft.text}\n{draft.place}"


def _name(phrase: str) -> str:
    """A digest is enough to know a phrase again, and the draft may never be posted."""
    return _PREFIX + hashlib.sha256(normalise(phrase).text.encode(errors="replace")).hexdigest()


def _without(draft: Draft, findings: Sequence[Finding]) -> Draft:
    def rest(text: str, in_place: bool) -> str:
        cut = {index for each in findings if each.in_place == in_place for index in range(each.start, each.end)}
        return "".join(character for index, character in enumerate(text) if index not in cut)

    return replace(draft, text=rest(draft.text, False), place=rest(draft.place, True))
