"""The stand-in as fixtures. `tests/conftest.py` offers them to every test."""

import pytest
from requests.adapters import HTTPAdapter

from sansi.service.service import Service
from tests.sources.weibo.stand_in_server import serving


@pytest.fixture(autouse=True)
def no_requests(monkeypatch):
    """Without `weibo`, a request fails the test before it leaves."""
    monkeypatch.setattr(HTTPAdapter, "send", lambda *_, **__: pytest.fail("a request without the `weibo` fixture"))


@pytest.fixture
def weibo(no_requests, monkeypatch):
    """The `StandIn`. Every request goes to it, and waiting takes no time."""
    with serving(monkeypatch) as stand_in:
        yield stand_in


@pytest.fixture
def signed_in(weibo, keyring):
    """A `Service` that is signed in to the stand-in, and has not synced."""
    with Service.open() as service:
        service.sign_in.with_cookie(weibo.cookie())
        weibo.calls.clear()
        yield service


def synced(service, **options):
    """Run a sync to its end, and give its status or raise its error."""
    job = service.sync.start(**options)
    job.wait()
    if job.error:
        raise job.error
    return job.result
