"""Sets Sansi up in `.venv`, if it is not yet, and runs it.

python run.py [ARGUMENTS]    the same as `sansi [ARGUMENTS]`; with none, the window
python run.py test           the tests
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def set_up(extras: str) -> None:
    recipe = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    stamp = ENVIRONMENT / f"sansi{extras}-{hashlib.sha256(recipe).hexdigest()[:12]}"
    if stamp.exists():
        return
    print("Setting up Sansi. This takes a few minutes, once.", file=sys.stderr)
    if not PYTHON.with_name("pip.exe" if os.name == "nt" else "pip").exists():
        venv.create(ENVIRONMENT, with_pip=True)
    install = ["install", "--disable-pip-version-check", "--constraint", "constraints.txt", "--editable", f".{extras}"]
    if subprocess.call([PYTHON, "-m", "pip", *install], cwd=ROOT, stdout=sys.stderr):
        sys.exit("Sansi could not be set up: pip's message above says why.")
    stamp.touch()


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Sansi needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        set_up("[test]")
        return subprocess.call([PYTHON, "-m", "pytest", *arguments[1:]], cwd=ROOT)
    set_up("")
    return subprocess.call([PYTHON, "-m", "sansi", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
