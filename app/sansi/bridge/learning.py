"""The card's corrections, and "don't warn about this again", which says that the facts are public anyway."""

from collections.abc import Callable
from functools import partial
from typing import Any

from sansi.account import Fields, Post
from sansi.bridge.author import Author
from sansi.check.spelling import core, plain
from sansi.check.verdict import TOP_GRADE, Verdict
from sansi.errors import SansiError
from sansi.i18n import tr
from sansi.learn import offers
from sansi.learn.correction import Say
from sansi.service.service import Service
from sansi.store.errors import StoreError

Change = Callable[[Service, Author, Post], None]


def offers_on(service: Service, author: Author, post: Post, verdict: Verdict) -> dict[str, Any]:
    """The card's fields. Nothing is offered while the store is locked."""
    if service.problem or "helpline" in verdict.advice:
        return {"offers": [], "corrections": [], "grades": [], "said": ""}
    said = service.corrections.of(post)
    words = [*offers.words_for(verdict), *["take_back"] * bool(said)]
    if verdict.level == "warn":
        others = ["mute"] * bool(offers.facts_of(verdict))
    else:
        others = ["unmute"] * (verdict.quieted and bool(_public_in(author, post)))
    return {
        "offers": [{"request": name, "label": tr(f"bridge.{name}")} for name in others],
        "corrections": [{"request": word, "label": tr(f"learning.{word}")} for word in words],
        "grades": [
            {"request": f"grade_{grade}", "label": tr(f"learning.grade_{grade}"), "grade": grade}
            for grade in offers.grades_for(verdict)
        ],
        "said": said.describe() if said else "",
    }


def _correct(say: Say, service: Service, author: Author, post: Post) -> None:
    service.corrections.add(post, say, author.checker)


def _take_back(service: Service, author: Author, post: Post) -> None:
    if said := service.corrections.of(post):
        service.corrections.take_back(said.id)


def _mute(service: Service, author: Author, post: Post) -> None:
    reading = author.checker.reader.read(post.text, post.place)
    for fact in offers.facts_of(author.checker.judge(post, reading)):
        service.preferences.make_public(fact, author.account)
    # What is left, such as another person's fact, is let pass by a correction.
    if (checker := author.checker).judge(post, reading).level == "warn":
        service.corrections.add(post, "fine", checker)


def _unmute(service: Service, author: Author, post: Post) -> None:
    for fact in _public_in(author, post):
        service.preferences.make_private(fact, author.account)
    _take_back(service, author, post)


def _public_in(author: Author, post: Post) -> list[str]:
    written = plain(post.text + post.place)
    return [fact for fact in author.checker.preferences.public if core(fact) in written]


def _handle(change: Change, service: Service, request: Fields) -> dict[str, Any]:
    try:
        service.unlock()
    except StoreError:
        raise SansiError("bridge.cannot_remember") from None
    change(service, Author(service, request.id("uid")), Post(text=request.text("text"), place=request.text("place")))
    return {}


_CHANGES: dict[str, Change] = {
    "fine": partial(_correct, "fine"),
    "more": partial(_correct, "more"),
    **{f"grade_{grade}": partial(_correct, grade) for grade in range(1, TOP_GRADE + 1)},
    "take_back": _take_back,
    "mute": _mute,
    "unmute": _unmute,
}
LEARNING_HANDLERS = {name: partial(_handle, change) for name, change in _CHANGES.items()}
