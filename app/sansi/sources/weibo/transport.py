"""HTTP to Weibo's own hosts, and to no others."""

import json
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from urllib.parse import urljoin

import requests
import urllib3

from sansi.sources.weibo.faults import BadReply, NoReply, Unreachable

HOME = "https://weibo.com/"
CONNECT_SECONDS = 10
REPLY_SECONDS = 30
MAX_REPLY = 8 << 20
_MAX_HOPS = 8
_CHUNK = 1 << 16
_USER_AGENT = (
    "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36"
)
# Patterns on the whole address, since URL parsers disagree on where the host of an odd one ends.
_WEIBO = re.compile(r"https://(?:(?:[a-z0-9-]+\.)*weibo\.(?:com|cn)|login\.sina\.com\.cn)(?:[/?][!-~]*)?")
_PICTURES = re.compile(r"https://(?:[a-z0-9-]+\.)+sinaimg\.cn/[!-~]*")


def is_weibo(url: str) -> bool:
    return _WEIBO.fullmatch(url) is not None


@dataclass(frozen=True, repr=False)
class Request:
    url: str
    query: Mapping[str, Any] | None = None
    headers: Mapping[str, str] | None = None
    body: Mapping[str, str] | bytes | None = None  # A form, or bytes. With one, the request is a POST.
    follow_redirects: bool = False
    seconds: float = REPLY_SECONDS
    max_reply: int = MAX_REPLY


@dataclass(frozen=True, repr=False)
class Reply:
    status: int
    headers: Mapping[str, str]
    body: bytes

    @cached_property
    def json(self) -> dict[str, Any] | None:
        try:
            data = json.loads(self.body)
        except (ValueError, RecursionError):
            return None
        return data if isinstance(data, dict) else None

    @property
    def redirect(self) -> str:
        return self.headers.get("Location", "") if 300 <= self.status < 400 else ""


class _Session(requests.Session):
    def get_redirect_target(self, resp: requests.Response) -> None:
        """Even when told not to follow a redirect, requests reads its whole body, of any size."""


class Transport:
    def __init__(self, cookies: Mapping[str, str]) -> None:
        self._session = _Session()
        self._session.headers["User-Agent"] = _USER_AGENT
        self._session.auth = lambda request: request  # Or requests would send a password from ~/.netrc.
        for name, value in cookies.items():
            self._session.cookies.set(name, value, domain=".weibo.com", secure=True)

    def cookies(self) -> dict[str, str]:
        """Those of weibo.com. The ones that other hosts set during a sign-in are not needed after it."""
        jar = self._session.cookies
        return {cookie.name: cookie.value or "" for cookie in jar if cookie.domain.lstrip(".") == "weibo.com"}

    def cookie(self, name: str) -> str:
        """Whichever host set it."""
        return next((cookie.value or "" for cookie in self._session.cookies if cookie.name == name), "")

    def send(self, request: Request) -> Reply:
        url, query = request.url, request.query
        deadline = time.monotonic() + request.seconds
        for _ in range(_MAX_HOPS):
            if not (is_weibo(url) or _PICTURES.fullmatch(url)):
                raise BadReply("weibo.foreign_host")
            reply = self._exchange(request, url, query, deadline)
            if not (request.follow_redirects and reply.redirect):
                return reply
            try:
                url, query = urljoin(url, requests.utils.requote_uri(reply.redirect)), None
            except ValueError:
                break
        raise BadReply("weibo.unexpected")

    def _exchange(self, request: Request, url: str, query: Mapping[str, Any] | None, deadline: float) -> Reply:
        # The libraries' errors quote the address, which can hold a sign-in ticket: none is passed on.
        try:
            with self._session.request(
                "GET" if request.body is None else "POST",
                url,
                params=query,
                data=request.body,
                headers=dict(request.headers or {}),
                timeout=(CONNECT_SECONDS, request.seconds),
                stream=True,
            ) as response:
                self._drop_replaced_cookies(response)
                return Reply(response.status_code, response.headers, _read(response, request.max_reply, deadline))
        except (requests.RequestException, urllib3.exceptions.HTTPError) as error:
            cause = getattr(error.args[0], "reason", None) if error.args else None
            if isinstance(cause, urllib3.exceptions.ProxyError):
                cause = cause.original_error
            if isinstance(cause, urllib3.exceptions.ConnectTimeoutError):  # Also a refusal, or an unknown name.
                raise Unreachable("weibo.unreachable") from None
            raise NoReply("weibo.no_reply") from None

    def _drop_replaced_cookies(self, response: requests.Response) -> None:
        """A stored cookie is for `.weibo.com`; its successor may be for `weibo.com`, and both would be sent."""
        for new in response.cookies:
            twin = new.domain[1:] if new.domain.startswith(".") else f".{new.domain}"
            with suppress(KeyError):
                self._session.cookies.clear(twin, new.path, new.name)


def _read(response: requests.Response, limit: int, deadline: float) -> bytes:
    body = bytearray()
    while chunk := response.raw.read1(_CHUNK, decode_content=True):
        body += chunk
        if len(body) > limit:
            raise BadReply("weibo.too_large", limit=limit >> 20)
        if time.monotonic() > deadline:
            raise NoReply("weibo.no_reply")
    return bytes(body)
