import zipfile

import pytest

from sansi.errors import InputError
from sansi.sources.archives import containers
from sansi.sources.archives.reading import read_backups
from sansi.sources.files import MAX_FILE_BYTES
from tests.sources.archives import samples

FILES = {"weibo/小林/posts.txt": samples.spider_json(), "weibo/a.jpg": "", "notes.txt": "随手记", "weibo/._b.csv": "x"}


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return path


def failure(path):
    with pytest.raises(InputError) as raised:
        read_backups(path)
    return raised.value.key.removeprefix("archives.")


def test_a_folder_and_its_zip_read_alike(tmp_path):
    archive = zipped(tmp_path / "backup", FILES)
    with zipfile.ZipFile(archive) as opened:
        opened.extractall(tmp_path / "folder")
    for backups in read_backups(archive), read_backups(tmp_path / "folder"):
        assert [(backup.file, backup.format) for backup in backups.read] == [
            ("weibo/小林/posts.txt", "weiboSpider JSON")
        ]
        assert [error.values["file"] for error in backups.skipped] == ["notes.txt"]


def test_what_cannot_be_opened(tmp_path):
    assert failure(tmp_path) == "none_inside"
    assert failure(tmp_path / "missing.csv") == "cannot_open"
    assert failure(zipped(tmp_path / "a.xlsx", {"[Content_Types].xml": ""})) == "spreadsheet"
    (tmp_path / "cut.zip").write_bytes(zipped(tmp_path / "a.zip", FILES).read_bytes()[:200])
    assert failure(tmp_path / "cut.zip") == "bad_zip"


def test_sizes_are_refused_before_reading(tmp_path, monkeypatch):
    (tmp_path / "folder").mkdir()
    with (tmp_path / "folder/huge.json").open("wb") as file:
        file.truncate(MAX_FILE_BYTES + 1)
    assert failure(tmp_path / "folder/huge.json") == failure(tmp_path / "folder") == "too_large"
    (tmp_path / "folder/huge.json").unlink()
    monkeypatch.setattr(containers, "MAX_TOTAL_BYTES", 10_000)
    assert failure(zipped(tmp_path / "a.zip", {"a.csv": " " * 10_001})) == "too_large"
    assert failure(zipped(tmp_path / "b.zip", {f"{number}.csv": "" for number in range(1001)})) == "too_many_files"


def test_a_crawl_of_many_strangers_is_refused(tmp_path):
    lines = "".join(samples.nghuyong_jsonl().replace(samples.USER, str(7000000100 + number)) for number in range(21))
    (tmp_path / "search.jsonl").write_text(lines, encoding="utf-8")
    assert failure(tmp_path / "search.jsonl") == "too_many_accounts"
