"""Builds the wheel from a copy of the sources, so that nothing left from an earlier build gets into it."""

import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent


def build_wheel(folder: Path, copy: Callable[[str, str], object] = shutil.copy) -> Path:
    with TemporaryDirectory() as source:
        for name in "app", "models", "resources":
            unwanted = shutil.ignore_patterns("__pycache__", "node_modules")
            shutil.copytree(ROOT / name, Path(source, name), ignore=unwanted, copy_function=copy)
        for name in "pyproject.toml", "README.md", "LICENSE", "THIRD-PARTY-NOTICES.md":
            shutil.copy(ROOT / name, source)
        backend = "import sys, setuptools.build_meta as backend; backend.build_wheel(sys.argv[1])"
        subprocess.run([sys.executable, "-c", backend, folder], cwd=source, check=True, stdout=subprocess.DEVNULL)
    return next(folder.glob("sansi-*.whl"))
