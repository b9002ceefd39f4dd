import re
import tomllib
from pathlib import Path
from string import Formatter

import pytest

import sansi
from sansi.bundled import RESOURCES
from sansi.check.harms import HARMS
from sansi.check.kinds import KINDS
from sansi.i18n import language, tr

AREAS = {path.stem: tomllib.loads(path.read_text("utf-8")) for path in (RESOURCES / "translations").glob("*.toml")}


def placeholders(text):
    return {re.split(r"[.\[]", name)[0] for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("area", sorted(AREAS))
def test_both_languages_say_the_same_things(area):
    for name, texts in AREAS[area].items():
        assert texts.keys() == {"en", "zh"}, name
        assert placeholders(texts["en"]) == placeholders(texts["zh"]), name


def test_every_key_in_the_source_has_a_text():
    source = "".join(path.read_text("utf-8") for path in Path(sansi.__file__).parent.rglob("*.py"))
    keys = set(re.findall(r'(?:\btr|Error)\(\s*"(\w+)\.(\w+)"', source)) - {("area", "name")}
    keys |= {("kinds", kind) for kind in KINDS} | {("harms", harm.name) for harm in HARMS}
    assert [key for key in keys if key[1] not in AREAS.get(key[0], {})] == []


def test_it_follows_the_system(monkeypatch):
    monkeypatch.delenv("SANSI_LANGUAGE")
    monkeypatch.setenv("LC_ALL", "zh_CN.UTF-8")
    assert (language(), tr("verdict.channel_draft")) == ("zh", "草稿")
