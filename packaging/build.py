"""Builds the desktop bundle for this system, the wheel and the extension's store archives."""

import argparse
import platform
import shutil
import sys
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import PyInstaller.__main__
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader
from sansi_wheel import ROOT, build_wheel
from store_archives import write_store_archives

HERE = Path(__file__).resolve().parent
ICON = ROOT / "resources" / "icons" / "sansi.svg"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, default=ROOT / "dist", help="by default dist/")
    parser.add_argument("--no-archive", action="store_true", help="leave the bundle as a folder only")
    arguments = parser.parse_args()
    output = arguments.output.resolve()
    output.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as work:
        bundle = build_bundle(Path(work), output)
    write_store_archives(output)
    if not arguments.no_archive:
        name = f"sansi-{version('sansi')}-{platform.system()}-{platform.machine()}".lower()
        shutil.make_archive(str(output / name), "zip" if sys.platform == "win32" else "gztar", output, bundle.name)
    print(bundle)


def build_bundle(work: Path, output: Path) -> Path:
    wheel = shutil.copy(build_wheel(work), output)
    with ZipFile(wheel) as archive:
        archive.extractall(work / "site")
    icon = QImageReader(str(ICON))
    icon.setScaledSize(QSize(1024, 1024))
    icon.read().save(str(work / "sansi.png"))
    places = ["--distpath", str(work / "dist"), "--workpath", str(work / "build")]
    PyInstaller.__main__.run(["--log-level", "WARN", *places, str(HERE / "sansi.spec"), "--", str(work)])
    bundle = output / "Sansi"
    shutil.rmtree(bundle, ignore_errors=True)
    if sys.platform == "darwin":  # Nothing may be added inside the app once it is signed.
        bundle.mkdir()
        shutil.move(work / "dist" / "Sansi.app", bundle)
    else:
        shutil.move(work / "dist" / "Sansi", bundle)
    shutil.move(work / "licences", bundle)
    for_linux = [ICON, HERE / "add-to-menu.sh"] if sys.platform == "linux" else []
    for path in ROOT / "LICENSE", ROOT / "THIRD-PARTY-NOTICES.md", *for_linux:
        shutil.copy(path, bundle)
    return bundle


if __name__ == "__main__":
    main()
