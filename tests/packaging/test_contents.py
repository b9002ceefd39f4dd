import json
from pathlib import Path
from zipfile import ZipFile

import pytest
from sansi_wheel import ROOT, build_wheel
from store_archives import write_store_archives
from third_party import direct_requirements, refuse_gpl, unneeded_modules, write_licences


def names_under(folder, package, pattern="**/*"):
    paths = (path for path in (ROOT / folder).glob(pattern) if path.is_file() and "__pycache__" not in path.parts)
    return {f"{package}/{path.relative_to(ROOT / folder).as_posix()}" for path in paths}


def test_the_wheel_holds_the_code_models_resources_and_extension(tmp_path):
    wheel = build_wheel(tmp_path, copy=lambda source, target: Path(target).touch())  # Only the names matter.
    with ZipFile(wheel) as archive:
        names = set(archive.namelist())
    assert {name for name in names if "dist-info" not in name} == {
        *names_under("app/sansi", "sansi"),
        *names_under("models", "sansi_models", "*"),
        *names_under("resources", "sansi_resources"),
        *names_under("app/extension", "sansi_extension", "[!n]*/**/*"),  # All folders but node_modules.
        "sansi_extension/manifest.json",
    }
    assert "sansi_models/encode.0.weights" in names
    assert {"LICENSE", "THIRD-PARTY-NOTICES.md"} <= {Path(name).name for name in names}


def test_each_store_gets_a_whole_extension_with_only_its_own_keys(tmp_path, home):
    chrome, firefox = write_store_archives(tmp_path)
    for path, background in (chrome, "service_worker"), (firefox, "scripts"):
        with ZipFile(path) as archive:
            manifest = json.loads(archive.read("manifest.json"))
            assert {*manifest["content_scripts"][0]["js"], *manifest["icons"].values()} <= set(archive.namelist())
        assert "key" not in manifest
        assert set(manifest["background"]) == {background, "type"}
        assert ("browser_specific_settings" in manifest) == (path == firefox)
    assert not home.exists()


def test_the_notices_name_every_dependency():
    notices = (ROOT / "THIRD-PARTY-NOTICES.md").read_text(encoding="utf-8")
    assert [each.name for each in direct_requirements() if f"`{each.name}`" not in notices] == []


def test_the_bundle_gets_licences_and_no_tools_or_gpl_libraries(tmp_path):
    write_licences(tmp_path, [])
    assert "LGPL-3.0" in (tmp_path / "INDEX.txt").read_text(encoding="utf-8")
    assert {"LGPL-3.0.txt", "MODEL_LICENSES.md", "ThirdPartyNotices.txt"} <= {path.name for path in tmp_path.rglob("*")}
    assert {"pytest", "numpy", "sansi_models"} & set(unneeded_modules()) == {"pytest"}
    with pytest.raises(SystemExit, match="libx264"):
        refuse_gpl(["libQt6Core.so.6", "cv2/.dylibs/libx264.164.dylib"])
