"""The libraries that Sansi needs, and their licence texts."""

import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from collections.abc import Iterable
from importlib.metadata import Distribution, distribution, packages_distributions
from pathlib import Path

from packaging.requirements import Requirement
from sansi_wheel import ROOT

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|sboms/", re.IGNORECASE)
_GPL_LIBRARY = re.compile(r"lib(x264|x265|postproc|rubberband|vidstab|xvid|readline|gdbm)")


def direct_requirements() -> list[Requirement]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [Requirement(line) for line in project["dependencies"]]


def needed_distributions() -> dict[str, Distribution]:
    found: dict[str, Distribution] = {}
    waiting = [(requirement, {""}) for requirement in direct_requirements()]
    while waiting:
        requirement, extras = waiting.pop()
        if requirement.marker and not any(requirement.marker.evaluate({"extra": extra}) for extra in extras):
            continue
        installed = distribution(requirement.name)
        if installed.name not in found or requirement.extras:
            found[installed.name] = installed
            waiting += [(Requirement(line), {"", *requirement.extras}) for line in installed.requires or []]
    return found


def unneeded_modules() -> list[str]:
    """Libraries import others if they happen to be there, and a developer's environment has PyTorch."""
    needed = {"sansi", "pyinstaller", *needed_distributions()}
    return [module for module, owners in packages_distributions().items() if needed.isdisjoint(owners)]


def refuse_gpl(libraries: Iterable[str]) -> None:
    if found := [name for name in libraries if _GPL_LIBRARY.search(name)]:
        sys.exit(f"These are under the GPL, and must not be bundled (see docs/packaging.md): {', '.join(found)}")


def write_licences(folder: Path, system_libraries: Iterable[str]) -> None:
    shutil.copytree(ROOT / "packaging" / "licences", folder, dirs_exist_ok=True)
    shutil.copy(ROOT / "LICENSE", folder / "Apache-2.0.txt")
    python = Path(sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib"), "LICENSE.txt")
    shutil.copy(python, folder / "Python.txt")
    index = []
    for name, installed in sorted(needed_distributions().items(), key=lambda item: item[0].lower()):
        index.append(f"{name} {installed.version}: {_licence_of(installed)}\n")
        for file in installed.files or []:
            if _LICENCE_FILE.search(file.as_posix()) and file.suffix not in (".py", ".pyc"):
                (folder / name / file).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(str(file.locate()), folder / name / file)
    (folder / "INDEX.txt").write_text("".join(index), encoding="utf-8")
    for library in system_libraries:
        package = _debian_package(Path(library).name)
        shutil.copy(f"/usr/share/doc/{package}/copyright", folder / f"{package}.txt")


def _licence_of(installed: Distribution) -> str:
    metadata = installed.metadata.json
    classified = [line.split(" :: ")[-1] for line in metadata.get("classifier", []) if line.startswith("License")]
    stated = metadata.get("license_expression") or ", ".join(classified) or metadata.get("license")
    return str(stated or "see its folder").splitlines()[0]


def _debian_package(library: str) -> str:
    return subprocess.check_output(["dpkg", "--search", f"*/{library}"], text=True).partition(":")[0]
