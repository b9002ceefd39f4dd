from contextlib import closing

import pytest

from sansi.store.store import Store


@pytest.fixture
def store(keyring):
    with closing(Store.open_or_create()) as opened:
        yield opened


@pytest.fixture
def account():
    with closing(Store.in_memory()) as opened:
        yield opened.accounts.add("7000000001", "小林")
