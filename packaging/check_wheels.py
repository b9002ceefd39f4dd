"""Checks that Sansi installs from wheels alone on each system. pip cannot: it reads markers as for this one."""

import os
import subprocess
import sys

from sansi_wheel import ROOT

PLATFORMS = "x86_64-pc-windows-msvc", "aarch64-apple-darwin", "x86_64-manylinux_2_34"
PYTHONS = "3.11", "3.12", "3.13"


def installs(platform: str, python: str) -> bool:
    pins = ["--constraint", "constraints.txt"] if (ROOT / "constraints.txt").exists() else []
    target = ["--python-platform", platform, "--python-version", python, "--python", sys.executable]
    command = [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", "--only-binary", ":all:", *target, *pins]
    environment = os.environ | {"MACOSX_DEPLOYMENT_TARGET": "14.0"}
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    print(f"{platform}, Python {python}:", done.stderr if done.returncode else f"{done.stdout.count('==')} wheels")
    return not done.returncode


if __name__ == "__main__":
    results = [installs(platform, python) for platform in PLATFORMS for python in PYTHONS]
    sys.exit(not all(results))
