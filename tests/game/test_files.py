import errno
import gc
import gzip
import os
import re
import sys
from pathlib import Path

import pytest

from engine import GameError
from engine.play import Game
from engine.record import MAX_SIZE, format_record
from game.system.files import name_for, unused_path, write_new
from game.system.folders import data_folder, export_folder
from tests.games import random_game, replay_in

GAME = random_game("brown-recluse", 5, 20)
TEXT = "Voilà – ma partie\r\n" + format_record(GAME).replace("\n", "\r\n").replace(". ", ".\u00a0")


def refuse(number):
    def call(*args):
        raise OSError(number, os.strerror(number))

    return call


@pytest.mark.parametrize("greeting", ["", "Привет\n", "一緒に\n", "🙂 "])
@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_wide_text_needs_no_byte_order_mark(tmp_path, encoding, greeting):
    (tmp_path / "game").write_bytes((greeting + format_record(GAME)).encode(encoding))
    record, notice = replay_in(tmp_path / "game")
    history = record.history
    assert (history.entries, notice) == (GAME.entries, None)


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_a_dash_in_a_move_needs_utf_8_and_is_never_misread(tmp_path, encoding):
    (tmp_path / "game").write_bytes(re.sub(r"(?<=\d)-", "–", TEXT).encode(encoding))
    with pytest.raises(GameError, match=r"line \d+"):
        replay_in(tmp_path / "game")


def test_a_remark_in_another_encoding_spoils_nothing(tmp_path):
    (tmp_path / "game").write_bytes("Привет\n".encode("cp1251") + TEXT.replace("-", "–").encode())
    assert replay_in(tmp_path / "game").history.entries == GAME.entries


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_encodings(tmp_path, encoding):
    path = tmp_path / "ma partie à Noël.RECLUSE"
    data = TEXT.encode(encoding)
    path.write_bytes(data)
    record, notice = replay_in(path)
    history = record.history
    assert (history.entries, notice) == (GAME.entries, None)
    for cut in range(len(data) - 200, len(data) - 30):  # Inside characters too.
        path.write_bytes(data[:cut])
        record, notice = replay_in(path)
        history = record.history
        assert history.entries == GAME.entries[: len(history.entries)]
        assert len(history.entries) >= 12 and "cut short" in notice


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "'a?b.recluse': not a replay: it is empty"),
        (b"\x89PNG\r\n", "it is a picture"),
        (gzip.compress(b"x", mtime=0), "it is an archive"),
        (bytes(range(256)), "not a replay"),
        (b"\xff\xfe\x00\xd8x\x00", "not a replay"),
        (b"[Recluse 1; brazilian; 1; d+0,r+0]", "'a?b.recluse': line 1, move 2 (r) is illegal"),
    ],
)
def test_bad_content(tmp_path, data, message):
    path = tmp_path / "a\u202eb.recluse"
    path.write_bytes(data)
    with pytest.raises(GameError) as caught:
        replay_in(path)
    assert message in str(caught.value)
    assert gc.isenabled()


def test_bad_paths_and_sizes(tmp_path):
    with open(tmp_path / "large", "wb") as file:
        file.truncate(MAX_SIZE + 1)
    for name, message in ("gone", "no such file"), ("", "it is a folder"), ("a\0", "null"), ("large", "20 MB"):
        with pytest.raises(GameError, match=message):
            replay_in(tmp_path / name)


@pytest.mark.parametrize("links", [True, False])
def test_nothing_is_overwritten_unasked(tmp_path, monkeypatch, links):
    if not links:
        monkeypatch.setattr(os, "link", refuse(errno.EPERM))
    path = tmp_path / "new folder" / "é.gif"
    write_new(path, b"one")
    with pytest.raises(GameError, match="already exists"):
        write_new(path, b"two")
    assert path.read_bytes() == b"one"
    write_new(path, b"three", overwrite=True)
    assert path.read_bytes() == b"three"
    # Another program takes the name while the file is being written.
    path.unlink()
    monkeypatch.setattr(os, "fsync", lambda _: path.write_bytes(b"theirs"))
    with pytest.raises(GameError, match="already exists"):
        write_new(path, b"four")
    assert [file.read_bytes() for file in path.parent.iterdir()] == [b"theirs"]


def test_a_failed_write_leaves_the_old_file_and_no_other(tmp_path, monkeypatch):
    path = tmp_path / "game.png"
    path.write_bytes(b"old")
    with pytest.raises(GameError, match="its folder is a file"):
        write_new(path / "inside.png", b"new")
    monkeypatch.setattr(os, "fsync", refuse(errno.ENOSPC))
    with pytest.raises(GameError, match="no space left"):
        write_new(path, b"new", overwrite=True)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


def test_unused_names(tmp_path):
    for name in "brown-recluse-5.gif", "brown-recluse-5 (2).gif", "brown-recluse-5 (3).gif":
        path = unused_path(tmp_path, name_for(Game(GAME)), ".gif")
        assert path == tmp_path / name
        path.touch()


def test_folders(home, tmp_path, monkeypatch):
    assert (data_folder(), export_folder()) == (home, home / "exports")
    for variable in "HOME", "USERPROFILE":
        monkeypatch.setenv(variable, str(tmp_path))
    monkeypatch.setenv("RECLUSE_HOME", "~/mine")
    assert data_folder() == tmp_path / "mine"
    monkeypatch.setenv("RECLUSE_HOME", "")
    monkeypatch.setenv("LOCALAPPDATA", str(tmp_path / "local"))
    monkeypatch.setenv("XDG_DATA_HOME", "relative, so ignored")
    places = {
        "linux": ".local/share/recluse",
        "darwin": "Library/Application Support/Recluse",
        "win32": "local/Recluse",
    }
    for system, place in places.items():
        with monkeypatch.context() as patch:
            patch.setattr(sys, "platform", system)
            assert data_folder() == tmp_path / Path(place)
    assert export_folder() == tmp_path
    for name in "Documents", "Downloads":
        (tmp_path / name).mkdir()
        assert export_folder() == tmp_path / name


@pytest.mark.skipif(sys.platform != "linux", reason="user-dirs.dirs is Linux's")
def test_a_translated_downloads_folder_is_used_and_the_data_stays_put(tmp_path, monkeypatch):
    for name in "RECLUSE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_DOWNLOAD_DIR":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", str(tmp_path))
    for name in ".config", "Téléchargements":
        (tmp_path / name).mkdir()
    (tmp_path / ".config/user-dirs.dirs").write_text('XDG_DOWNLOAD_DIR="$HOME/Téléchargements"\n', "utf-8")
    assert (export_folder(), data_folder()) == (tmp_path / "Téléchargements", tmp_path / ".local/share/recluse")
    (tmp_path / ".config/user-dirs.dirs").write_bytes(b"\xff\0 nonsense")
    assert export_folder() == tmp_path
