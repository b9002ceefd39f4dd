"""The bundle's program."""

import os
import runpy
import sys
from pathlib import Path


def start() -> None:
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # A child may outlive this process, or be a browser's.
    if sys.platform == "linux":
        # The loader has read it. Programs that Sansi opens, such as a browser, must not get the bundle's libraries.
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
    if sys.platform == "win32":
        # Browsers and child processes get the program with a console, whichever of the two this is.
        sys.executable = str(Path(sys.executable).with_name("sansi-cli.exe"))
    for name in "stdin", "stdout", "stderr":
        if getattr(sys, name) is None:  # A Windows program with no console has none.
            setattr(sys, name, Path(os.devnull).open("r+", encoding="utf-8"))  # noqa: SIM115
    if sys.argv[1:3] == ["-P", "-m"]:  # As Sansi starts its child processes from Python.
        del sys.argv[:3]
        runpy.run_module(sys.argv[0], run_name="__main__")
    else:
        from sansi.cli.main import main

        sys.exit(main())


start()
