import pytest

from sansi import i18n
from sansi.check import devices
from sansi.store import system_keyring
from tests.sources.weibo.stand_in_fixtures import no_requests, signed_in, weibo  # noqa: F401
from tests.store.fakes import FakeKeyring


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's own data or keyring, or depends on the user's language."""
    monkeypatch.setenv("SANSI_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("SANSI_LANGUAGE", "en")
    monkeypatch.delenv("SANSI_PASSPHRASE", raising=False)
    monkeypatch.setattr(system_keyring, "back_end", lambda: None)
    yield tmp_path / "home"
    i18n.set_language(None)


@pytest.fixture(autouse=True)
def on_the_cpu():
    """No test measures or uses the developer's GPU. The `machine` fixture lifts this, for a made-up one."""
    devices.override("cpu")


@pytest.fixture
def keyring(home, monkeypatch):
    """A working keyring. With it a store opens in a millisecond, where a passphrase takes a fifth of a second."""
    fake = FakeKeyring()
    monkeypatch.setattr(system_keyring, "back_end", lambda: fake)
    return fake
