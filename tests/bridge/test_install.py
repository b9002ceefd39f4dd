import json
import re
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from sansi.cli.main import main
from sansi.service.browser import browsers, files, setup
from sansi.service.browser.browsers import BROWSERS

MANIFEST = "app.sansi.host.json"
SUPPORT = "Library/Application Support"


class Registry(dict):
    """What Sansi uses of `winreg`."""

    HKEY_CURRENT_USER, REG_SZ = "HKCU", 1

    def SetValue(self, root, key, kind, value):
        self[root, key] = value

    def QueryValue(self, root, key):
        return self[root, key]

    def DeleteKey(self, root, key):
        self.QueryValue(root, key)
        del self[root, key]

    def __missing__(self, key):
        raise FileNotFoundError


@pytest.fixture
def registry(user, monkeypatch):
    monkeypatch.setattr(browsers, "system", lambda: "win32")
    monkeypatch.setitem(sys.modules, "winreg", fake := Registry())
    return fake


def states():
    return {status.browser.key: status.state for status in setup.statuses()}


@pytest.mark.parametrize(
    ("system", "profiles", "hosts"),
    [
        ("linux", ".config/microsoft-edge", ".config/microsoft-edge/NativeMessagingHosts"),
        ("linux", ".config/google-chrome", ".config/google-chrome/NativeMessagingHosts"),
        ("linux", ".mozilla/firefox", ".mozilla/native-messaging-hosts"),
        ("linux", ".config/mozilla/firefox", ".mozilla/native-messaging-hosts"),
        ("darwin", f"{SUPPORT}/Google/Chrome", f"{SUPPORT}/Google/Chrome/NativeMessagingHosts"),
        ("darwin", f"{SUPPORT}/Microsoft Edge", f"{SUPPORT}/Microsoft Edge/NativeMessagingHosts"),
        ("darwin", f"{SUPPORT}/Firefox", f"{SUPPORT}/Mozilla/NativeMessagingHosts"),
    ],
)
def test_only_the_browser_found_is_registered_and_uninstall_undoes_it(user, home, monkeypatch, system, profiles, hosts):
    monkeypatch.setattr(browsers, "system", lambda: system)
    (user / profiles).mkdir(parents=True)
    (browser,) = setup.install()
    assert list(user.rglob(MANIFEST)) == [user / hosts / MANIFEST]
    manifest = json.loads((user / hosts / MANIFEST).read_text())
    assert Path(manifest["path"]).is_file()
    assert len(manifest["allowed_extensions" if browser.is_firefox else "allowed_origins"]) == 1
    assert setup.uninstall() == [browser]
    assert (list(user.rglob(MANIFEST)), list(home.iterdir())) == ([], [])


def test_on_windows_the_registry_names_the_manifest(user, registry):
    for profiles in "Microsoft/Edge/User Data", "Mozilla/Firefox":
        (user / profiles).mkdir(parents=True)
    setup.install()
    assert states() == {"edge": "waiting", "firefox": "waiting"}
    path = registry["HKCU", r"Software\Microsoft\Edge\NativeMessagingHosts\app.sansi.host"]
    assert json.loads(Path(path).read_text())["path"].endswith("host.bat")
    assert ("HKCU", r"Software\Mozilla\NativeMessagingHosts\app.sansi.host") in registry
    setup.uninstall()
    assert (registry, states()) == ({}, {"edge": "absent", "firefox": "absent"})


def test_a_frozen_bundle_is_its_own_host(registry, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", r"D:\三思 & 100%\sansi.exe")
    lines = files.launcher_script().decode().split("\r\n")
    assert (lines[1], lines[3]) == ("chcp 65001 <nul >nul", r'"D:\三思 & 100%%\sansi.exe" browser host')


def test_each_browser_gets_a_whole_extension_with_its_own_keys(user):
    setup.install([BROWSERS["edge"], BROWSERS["firefox"]])
    folder = files.extension_path(BROWSERS["edge"])
    text = (folder / "manifest.json").read_text()
    assert all((folder / name).is_file() for name in re.findall(r'"([\w/]+\.(?:js|html|png))"', text))
    assert [path.name for path in folder.glob("_*")] == ["_locales"]
    assert set(re.findall(r"://([^/]+)/", text)) == {"weibo.com", "www.weibo.com", "s.weibo.com", "m.weibo.cn"}
    assert "scripts" not in json.loads(text)["background"]
    with ZipFile(files.extension_path(BROWSERS["firefox"])) as archive:
        assert "service_worker" not in json.loads(archive.read("manifest.json"))["background"]


def test_the_extension_has_its_texts_in_both_languages():
    english, chinese = (json.loads(path.read_bytes()) for path in sorted(files.SOURCE.glob("_locales/*/*.json")))
    scripts = "".join(path.read_text(encoding="utf-8") for path in files.SOURCE.glob("*/*.js"))
    assert set(re.findall(r'(?:local|getMessage)\("(\w+)"\)', scripts)) <= english.keys() == chinese.keys()


def test_the_command_leads_through_it_and_shows_the_last_contact(user, capsys, monkeypatch):
    assert main(["browser", "install"]) == 2
    assert "--browser edge" in capsys.readouterr().err
    assert main(["browser", "install", "--browser", "Edge"]) == 0
    steps = capsys.readouterr().out
    assert "edge://extensions" in steps
    assert str(files.extension_path(BROWSERS["edge"])) in steps
    setup.note_contact(BROWSERS["edge"])
    for command in ["browser"], ["doctor", "--offline"]:
        main(command)
        assert re.search(r"Microsoft Edge:? +Last contact \d{4}-", capsys.readouterr().out)
    monkeypatch.setattr(sys, "executable", "/moved/python")
    assert states() == {"edge": "stale"}
    setup.install()
    assert states() == {"edge": "connected"}
    assert (main(["browser", "uninstall"]), states()) == (0, {"edge": "absent"})


def test_a_folder_that_cannot_be_written_is_named(user, capsys):
    user.mkdir()
    (user / ".config").touch()
    assert main(["browser", "install", "--browser", "chrome"]) == 2
    assert ".config" in capsys.readouterr().err
