from contextlib import nullcontext

import pytest

from sansi.sources.weibo.connection import Connection
from sansi.sources.weibo.limiter import Limiter, Pace
from sansi.sources.weibo.sign_in import parse_cookie
from sansi.sources.weibo.transport import Transport
from tests.sources.weibo.stand_in import ME


@pytest.fixture
def pace():
    return Pace()


@pytest.fixture
def limiter(pace):
    return Limiter(lambda: nullcontext(pace))


@pytest.fixture
def connection(weibo, limiter):
    return Connection(Transport(parse_cookie(weibo.cookie())), limiter, ME, "background")
