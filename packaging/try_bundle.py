"""Tries a built bundle as a new user has it: in a Chinese folder, with an empty home and no Python on the PATH.

On Linux it also has no network, and Python and the sources are hidden from it. The window needs a display: `xvfb-run`.
"""

import argparse
import io
import json
import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw, ImageFont
from sansi_wheel import ROOT
from self_test import DRAFT

from sansi.bridge.messages import encode_message, read_message

PROGRAMS = {"win32": "sansi-cli.exe", "darwin": "Sansi.app/Contents/MacOS/sansi"}
KEPT_VARIABLES = "DISPLAY", "XAUTHORITY", "SYSTEMROOT", "COMSPEC", "TEMP", "TMP"


class Trial:
    def __init__(self, bundle: Path, folder: Path, screenshot: Path) -> None:
        self.home, self.screenshot = folder / "用户 张三", screenshot
        installed = shutil.copytree(bundle, self.home / "三思", symlinks=True)
        self.program = installed / PROGRAMS.get(sys.platform, "sansi")
        self.environment = {name: os.environ[name] for name in KEPT_VARIABLES if name in os.environ} | {
            "PATH": os.path.expandvars(r"%SYSTEMROOT%\System32" if sys.platform == "win32" else "/nowhere"),
            "HOME": str(self.home),
            "USERPROFILE": str(self.home),
            "LANG": "C.UTF-8",
            "SANSI_HOME": str(self.home / "数据"),
            "SANSI_LANGUAGE": "zh",
            "SANSI_PASSPHRASE": "芝麻开门",
        }

    def run(self, *command: object, given: bytes = b"", status: int = 0) -> bytes:
        whole = [*_isolation(), *map(str, command)]
        done = subprocess.run(whole, input=given, capture_output=True, env=self.environment, cwd=self.home, timeout=300)
        assert (done.returncode, done.stderr) == (status, b""), (done.returncode, done.stderr.decode(errors="replace"))
        return done.stdout

    def sansi(self, *arguments: object, status: int = 0) -> bytes:
        return self.run(self.program, *arguments, status=status)

    def try_every_module(self) -> None:
        assert int(self.sansi("-P", "-m", "self_test", "modules").split()[-1]) > 100

    def try_check(self) -> None:
        assert json.loads(self.sansi("check", "--json", "今天天氣不錯"))["level"] == "clear"
        assert json.loads(self.sansi("check", "--json", DRAFT, status=1))["level"] == "warn"
        assert self.sansi("check", "我的身份证号是330106199003074216，" + DRAFT, status=1)

    def try_store(self) -> None:
        account = {"id": "1", "name": "小林", "posts": [{"id": "2", "text": DRAFT, "time": "2026-01-02T12:00"}]}
        (self.home / "备份.json").write_text(json.dumps(account), encoding="ascii")
        self.sansi("import", "备份.json")
        assert json.loads(self.sansi("audit", "--json"))["posts"][0]["grade"] >= 5
        self.sansi("doctor", "--offline")

    def try_picture(self) -> None:
        picture = Image.new("RGB", (640, 160), "white")
        ImageDraw.Draw(picture).text((20, 50), "Tel 13957104826", "black", ImageFont.load_default(56))
        picture.save(self.home / "图片.png")
        assert b"13957104826" in self.sansi("check", "看看这个", "--picture", "图片.png", "--json", status=1)

    def try_browser_link(self) -> None:
        host: list[object] = [self.program, "browser", "host"]
        if sys.platform != "win32" or os.environ.get("CI"):  # It would replace this user's key in the registry.
            self.sansi("browser", "install", "--browser", "chrome")
            assert (self.home / "数据" / "browser" / "extension" / "content" / "main.js").is_file()
            manifest = next(self.home.rglob("chrome.json" if sys.platform == "win32" else "app.sansi.host.json"))
            host = [json.loads(manifest.read_bytes())["path"]]
        requests = ({"id": 1, "type": kind, "text": DRAFT} for kind in ("hello", "screen", "check"))
        replies = io.BytesIO(self.run(*host, given=b"".join(map(encode_message, requests))))
        _, screened, checked = (read_message(replies)["result"] for _ in range(3))
        assert screened["flagged"] and checked["holds"]

    def try_window(self) -> None:
        assert int(self.sansi("-P", "-m", "self_test", "window", self.screenshot)) > 1


def _isolation() -> list[str]:
    """Namespaces of the trial's own, which need no privilege and change nothing outside."""
    if sys.platform != "linux":
        return []
    hidden = sorted({sysconfig.get_path("stdlib"), sysconfig.get_path("purelib"), str(ROOT)}, reverse=True)
    mounts = "".join(f"{shutil.which('mount')} -n -t tmpfs none {shlex.quote(folder)} && " for folder in hidden)
    namespaces = [str(shutil.which("unshare")), "--map-root-user", "--net", "--mount"]
    return [*namespaces, "/bin/sh", "-c", f'{mounts}exec "$@"', "sh"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bundle", type=Path, help="the folder `Sansi`; the window's screenshot is saved beside it")
    bundle = parser.parse_args().bundle.resolve()
    failures = 0
    with TemporaryDirectory() as folder:
        trial = Trial(bundle, Path(folder), Path(folder, "window.png"))
        for name in (name for name in vars(Trial) if name.startswith("try_")):
            start, result = time.monotonic(), "ok"
            try:
                getattr(trial, name)()
            except Exception as error:
                failures, result = failures + 1, f"FAILED: {error!a}"
            print(f"{name.removeprefix('try_'):14}{time.monotonic() - start:6.1f} s  {result}", flush=True)
        if trial.screenshot.exists():
            shutil.copy(trial.screenshot, bundle.parent)
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
