"""What the extension may ask. Most requests carry a draft: `text`, `place`, `audience`, and the page's `uid`."""

import os
from collections.abc import Callable
from typing import Any

from sansi.account import Fields, Post
from sansi.bridge.author import Author
from sansi.bridge.card import card_of, underlines_of
from sansi.bridge.learning import LEARNING_HANDLERS, offers_on
from sansi.bridge.pictures import PICTURE_HANDLERS
from sansi.i18n import tr
from sansi.service.browser.browsers import BROWSERS
from sansi.service.browser.files import extension_version
from sansi.service.browser.setup import note_contact
from sansi.service.drafts import Draft
from sansi.service.service import Service

Result = dict[str, Any]

_WARM_UP = "我的手机号是13907315526"  # A warning, so that all that one needs is loaded.


def hello(service: Service, request: Fields) -> Result:
    """The first request, made when a box gains focus: the models load while the user types the first words."""
    if language := request.text("language"):
        os.environ.setdefault("SANSI_LANGUAGE", language)  # A browser often starts its hosts with no locale.
    if browser := BROWSERS.get(request.text("browser")):
        note_contact(browser)
    service.draft_checker().screen(_WARM_UP)
    service.draft_checker().check(_WARM_UP)
    service.encoding.start()
    return {"notice": "" if request.text("version") == extension_version() else tr("bridge.outdated")}


def screen(service: Service, request: Fields) -> Result:
    author, text = _author(service, request), request.text("text")
    flagged, findings = author.checker.screen(text)
    return {"flagged": flagged, "underlines": underlines_of(text, findings)}


def check(service: Service, request: Fields) -> Result:
    author, draft = _author(service, request), _draft(request)
    verdict = author.check(draft)
    offers = offers_on(service, author, Post(text=draft.text, place=draft.place), verdict)
    return {
        "holds": verdict.holds,
        "underlines": underlines_of(draft.text, verdict.findings),
        "card": card_of(verdict, draft, why_alone=author.why_alone) | offers,
    }


def sent(service: Service, request: Fields) -> Result:
    draft = _draft(request)
    if account := _author(service, request).account:
        service.record_sent(Post(text=draft.text, place=draft.place, audience=draft.audience), account.id)
    return {}


def unmute_all(service: Service, request: Fields) -> Result:
    service.preferences.make_all_private()
    return {}


def status(service: Service, request: Fields) -> Result:
    """For the toolbar's pop-up."""
    muted = service.preferences.any_public()
    names = [account.name or account.id for account in service.accounts() if not account.is_local]
    key = "status_locked" if service.problem else "status_accounts" if names else "status_no_account"
    return {
        "text": tr(f"bridge.{key}", names=tr("bridge.between_names").join(names)),
        "offers": [{"request": "unmute_all", "label": tr("bridge.unmute_all")}] if muted else [],
    }


HANDLERS: dict[str, Callable[[Service, Fields], Result]] = {
    **{handler.__name__: handler for handler in (hello, screen, check, sent, unmute_all, status)},
    **LEARNING_HANDLERS,
    **PICTURE_HANDLERS,
}


def _author(service: Service, request: Fields) -> Author:
    return Author(service, request.id("uid"))


def _draft(request: Fields) -> Draft:
    return Draft(request.text("text"), request.text("place"), request.audience("audience"))
