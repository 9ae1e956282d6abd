import json
from dataclasses import asdict
from pathlib import Path

import pytest

from game.settings import Settings, SettingsFile

SAMPLE = (Path(__file__).parents[1] / "samples" / "settings-1.json").read_text()
VALUES = {name: value for name, value in json.loads(SAMPLE).items() if name != "version"}


def opened(folder, data):
    (folder / "settings.json").write_bytes(data)
    return SettingsFile(folder)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_version_1_opens_whole(tmp_path, encoding):
    file = opened(tmp_path, SAMPLE.encode(encoding))
    assert ({name: getattr(file.settings, name) for name in VALUES}, file.warning) == (VALUES, None)


@pytest.mark.parametrize("name", VALUES)
@pytest.mark.parametrize("junk", [None, "junk", -7, float("nan"), [[]], {"a": []}])
def test_one_bad_value_falls_back_alone(tmp_path, name, junk):
    file = opened(tmp_path, json.dumps(VALUES | {name: junk}).encode())
    assert asdict(file.settings) == VALUES | {name: getattr(Settings(), name)}
    assert name in file.warning


@pytest.mark.parametrize("data", [b"", b"\xff\xfe\x00", b"[" * 50_000, b"[1]", SAMPLE[:70].encode()])
def test_a_damaged_file_is_kept(tmp_path, data):
    file = opened(tmp_path, data)
    assert file.warning
    file.settings.lamp = True
    file.close()
    assert (tmp_path / "settings.damaged-1.json").read_bytes() == data
    assert SettingsFile(tmp_path).settings == file.settings


def test_a_file_cut_short_keeps_its_whole_lines(tmp_path):
    settings = opened(tmp_path, SAMPLE[: SAMPLE.index("reduced") + 3].encode()).settings
    assert settings == Settings(theme="ember", four_colour=True, speed=1.6)


def test_a_later_versions_keys_survive(tmp_path):
    file = opened(tmp_path, b'{"version": 7, "sparkle": 3}')
    file.settings.lamp = True
    file.close()
    assert json.loads(file.path.read_text()).items() >= {"version": 7, "sparkle": 3, "lamp": True}.items()


def test_a_folder_that_cannot_be_written_gives_a_warning(tmp_path):
    (tmp_path / "file").touch()
    file = SettingsFile(tmp_path / "file" / "folder")
    file.settings.lamp = True
    file.close()
    assert file.warning.startswith("Settings are not being saved")
