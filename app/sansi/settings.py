"""The user's choices. They lie in a plain file, readable while the store is locked, so nothing secret belongs here."""

import json
import os
import tempfile
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Literal, Self, get_args, get_origin, get_type_hints

from platformdirs import user_data_path

from sansi.errors import InputError, SansiError
from sansi.i18n import set_language


def home() -> Path:
    """The folder of all that Sansi keeps. It need not exist yet."""
    chosen = os.environ.get("SANSI_HOME")
    return Path(chosen).expanduser().absolute() if chosen else user_data_path("Sansi", appauthor=False)


def settings_file() -> Path:
    return home() / "settings.json"


@dataclass(frozen=True, slots=True)
class Settings:
    """A field is a Literal, bool, int, float or str, and has a default."""

    language: Literal["system", "en", "zh"] = "system"
    theme: Literal["system", "light", "dark"] = "system"
    device: Literal["auto", "cpu", "gpu"] = "auto"
    friend_confidence: float = 0.3
    sync_friends: bool = True
    stay_in_tray: bool = False
    welcomed: bool = False
    watch: bool = False

    def __post_init__(self) -> None:
        for name, kind in get_type_hints(type(self)).items():
            if not _fits(getattr(self, name), kind):
                raise InputError("settings.bad_value", name=name, path=settings_file())
        if not 0 <= self.friend_confidence <= 1:
            raise InputError("settings.bad_value", name="friend_confidence", path=settings_file())

    @classmethod
    def load(cls) -> Self:
        try:
            saved = json.loads(settings_file().read_bytes()).items()
        except FileNotFoundError:
            return cls()
        except (OSError, ValueError, AttributeError):
            raise SansiError("settings.unreadable", path=settings_file()) from None
        return cls(**{name: value for name, value in saved if name in cls.__dataclass_fields__})

    def apply_language(self) -> None:
        set_language(None if self.language == "system" else self.language)

    def save(self) -> None:
        try:
            home().mkdir(mode=0o700, parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=home()) as folder:
                new = Path(folder, "settings.json")
                new.touch(0o600)
                new.write_text(json.dumps(asdict(self), indent=2), encoding="utf-8")
                new.replace(settings_file())
        except OSError as error:
            raise SansiError("settings.not_saved", path=settings_file(), cause=error.strerror) from None


def _fits(value: object, kind: Any) -> bool:
    if get_origin(kind) is Literal:
        return value in get_args(kind)
    return type(value) is kind or (kind is float and type(value) is int)
