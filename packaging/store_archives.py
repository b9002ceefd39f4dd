"""The extension as the browsers' stores take it."""

import json
import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from sansi.service.browser import files
from sansi.service.browser.browsers import BROWSERS


def write_store_archives(folder: Path) -> list[Path]:
    """They hold what `sansi browser install` writes. Chrome's and Edge's stores give their own key, and refuse ours."""
    chrome, firefox = BROWSERS["chrome"], BROWSERS["firefox"]
    name = folder / f"sansi-extension-{files.extension_version()}"
    with TemporaryDirectory() as home, patch.dict(os.environ, SANSI_HOME=home):
        files.folder().mkdir()
        for browser in chrome, firefox:
            files.write_extension(browser)
        path = files.extension_path(chrome) / "manifest.json"
        manifest = json.loads(path.read_bytes())
        del manifest["key"]
        path.write_text(json.dumps(manifest, indent=2), encoding="ascii")
        return [
            Path(shutil.make_archive(f"{name}-chrome-edge", "zip", files.extension_path(chrome))),
            Path(shutil.copy(files.extension_path(firefox), f"{name}-firefox.zip")),
        ]
