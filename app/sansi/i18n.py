"""Chinese and English texts. `tr("area.name")` reads the entry `name` of `resources/translations/area.toml`."""

import locale
import os
import sys
import tomllib
from functools import cache
from typing import Literal

from sansi.bundled import RESOURCES

Language = Literal["en", "zh"]

_chosen: Language | None = None


def set_language(language: Language | None) -> None:
    """Choose the language of this process; None follows the system."""
    global _chosen
    _chosen = language


def language() -> Language:
    return _chosen or ("zh" if _system_locale().lower().startswith("zh") else "en")


def tr(key: str, /, **values: object) -> str:
    area, _, name = key.partition(".")
    return _area(area)[name][language()].format(**values)


def _system_locale() -> str:
    for variable in ("SANSI_LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return value
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return locale.getlocale()[0] or ""


@cache
def _area(area: str) -> dict[str, dict[str, str]]:
    return tomllib.loads((RESOURCES / "translations" / f"{area}.toml").read_text(encoding="utf-8"))
