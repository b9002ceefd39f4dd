"""Paced requests, and what each kind of failure means."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from sansi.sources.loose import count_of, first_text, text_at
from sansi.sources.weibo.clock import Checkpoint
from sansi.sources.weibo.faults import BadReply, Gone, NoReply, Refused, SignedOut, TooFast, Uncertain, Unreachable
from sansi.sources.weibo.limiter import Limiter, Purpose
from sansi.sources.weibo.transport import CONNECT_SECONDS, HOME, Reply, Request, Transport, is_weibo

Json = dict[str, Any]

CONFIG = "config/get_config"
_TRIES = 3
_LOGIN_PAGE = re.compile(r"(https?:)?//(login\.sina\.com\.cn|passport\.weibo\.c(om|n))\b|[^?]*/(new)?login")
_SIGNED_OUT = re.compile("请先登录|请登录|未登录")
_TOO_FAST = re.compile("频次过快|频繁")
_NO_SUCH_POST = "20101"


@dataclass(frozen=True)
class Connection:
    """For one thread at a time."""

    transport: Transport
    limiter: Limiter
    uid: str = ""
    purpose: Purpose = "user"
    checkpoint: Checkpoint = lambda: None
    keep_cookies: Callable[[dict[str, str]], None] = lambda cookies: None

    def for_purpose(self, purpose: Purpose) -> "Connection":
        return replace(self, purpose=purpose)

    def get(self, path: str, **query: object) -> Json:
        """Read an endpoint under /ajax, trying again after a rate limit or a time-out."""
        for _ in range(_TRIES - 1):
            try:
                return self._ajax(path, query)
            except (TooFast, NoReply, Unreachable):
                continue
        return self._ajax(path, query)

    def post_form(self, path: str, **form: str) -> Json:
        """Write, once: only the caller knows whether a write is safe to repeat."""
        return self._ajax(path, body=form)

    def post_json(self, path: str, **body: str) -> Json:
        return self._ajax(path, body=json.dumps(body).encode(), headers={"Content-Type": "application/json"})

    def send(self, request: Request) -> Reply:
        """One request in its turn. Raises for the limits, blocks and challenges that any address can answer with."""
        cookies = self.transport.cookies()
        with self.limiter.turn(self.purpose, self.checkpoint, CONNECT_SECONDS + request.seconds):
            reply = self.transport.send(request)
            self._heed(reply)  # Within the turn, so that no other process slips in before a halt is recorded.
        if self.transport.cookies() != cookies:
            self.keep_cookies(self.transport.cookies())
        return reply

    def _fetch_token(self) -> None:
        try:
            self.send(Request(HOME, follow_redirects=True))
        except Uncertain:
            raise Unreachable("weibo.unreachable") from None  # The write itself has not left.

    def _heed(self, reply: Reply) -> None:
        target = reply.redirect or (text_at(reply.json, "url") if _ok(reply) == "-100" else "")
        if "captcha" in target:
            raise self.limiter.halt("weibo.captcha", target if is_weibo(target) else HOME)
        if reply.status == 418:
            raise self.limiter.halt("weibo.blocked", HOME)
        if reply.status == 432:
            if self.limiter.rest() >= _TRIES:
                raise self.limiter.halt("weibo.risk_control", HOME)
            raise TooFast("weibo.too_fast")
        if reply.status in (414, 429) or _TOO_FAST.search(_complaint(reply)):
            self.limiter.rest(count_of(reply.headers.get("Retry-After")))
            raise TooFast("weibo.too_fast")
        if reply.status >= 500:
            raise NoReply("weibo.server_error", status=reply.status)

    def _ajax(
        self,
        path: str,
        query: Mapping[str, Any] | None = None,
        body: Mapping[str, str] | bytes | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> Json:
        if body is not None and "XSRF-TOKEN" not in self.transport.cookies():
            self._fetch_token()
        usual = {
            "Accept": "application/json, text/plain, */*",
            "X-Requested-With": "XMLHttpRequest",
            "X-XSRF-TOKEN": self.transport.cookies().get("XSRF-TOKEN", ""),
            "Referer": f"{HOME}u/{self.uid}" if self.uid else HOME,
        }
        reply = self.send(Request(f"{HOME}ajax/{path}", query, {**usual, **(headers or {})}, body))
        data = reply.json
        if _is_signed_out(reply) or (path == CONFIG and reply.status == 403):
            raise SignedOut("weibo.expired")
        if data is None or reply.status == 403:
            if body is not None and reply.status != 403:
                # No further request: its failure would hide that this write may have worked.
                raise BadReply("weibo.not_json")
            if path != CONFIG:
                self._ajax(CONFIG)  # A login page and a block look alike; this tells them apart.
            if reply.status == 403:
                self.limiter.rest()
                raise TooFast("weibo.forbidden")
            raise BadReply("weibo.not_json")
        if text_at(data, "error_code") == _NO_SUCH_POST:
            raise Gone("weibo.gone")
        # Deleting is reported to answer with the bare post, with no `ok`.
        if reply.status == 200 and (_ok(reply) == "1" or ("ok" not in data and "idstr" in data)):
            if path != CONFIG:
                self.limiter.succeeded()
            return data
        if "ok" not in data and reply.status == 200:
            raise BadReply("weibo.unexpected")
        raise Refused("weibo.refused", reason=_printable(_complaint(reply)) or f"HTTP {reply.status}")


def _is_signed_out(reply: Reply) -> bool:
    return (
        reply.status == 401
        or _ok(reply) == "-100"
        or _LOGIN_PAGE.match(reply.redirect) is not None
        or (reply.json is not None and _SIGNED_OUT.search(_complaint(reply)) is not None)
    )


def _complaint(reply: Reply) -> str:
    """Weibo's own words on a failure. Never a good reply or a whole page, where a post could say 频繁."""
    if reply.json is None:
        return reply.body.decode(errors="replace") if len(reply.body) < 1000 else ""
    return "" if _ok(reply) == "1" else first_text(reply.json, "msg", "message")


def _printable(text: str) -> str:
    return "".join(filter(str.isprintable, text[:80]))


def _ok(reply: Reply) -> str:
    return text_at(reply.json, "ok")
