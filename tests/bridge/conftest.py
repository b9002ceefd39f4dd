import pytest

from sansi.service.browser import browsers


@pytest.fixture
def user(tmp_path, monkeypatch):
    """The home folder of a user with no browser yet."""
    folder = tmp_path / "user"
    for name in "HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "PATH":
        monkeypatch.setenv(name, str(folder))
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)
    monkeypatch.setattr(browsers, "system", lambda: "linux")
    return folder
