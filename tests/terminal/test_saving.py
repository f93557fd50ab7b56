import errno
import stat
from pathlib import Path

import pytest

import gamester
from gamester.terminal.saving import overwrite, save_new

MATCH = gamester.new_match("comet", players=2)


def test_saving_again_keeps_a_link_and_the_files_mode(tmp_path):
    real, link = tmp_path / "real.toml", tmp_path / "link.toml"
    real.touch(0o600)
    link.symlink_to(real)
    overwrite(MATCH, link)
    assert link.is_symlink()
    assert (real.read_text("utf-8"), stat.S_IMODE(real.stat().st_mode)) == (MATCH.record(), 0o600)


def test_a_full_disk_leaves_no_half_file_and_spoils_no_old_one(tmp_path, monkeypatch):
    (old := tmp_path / "old.toml").write_text("earlier")

    def write_half(path, text, _):
        path.write_bytes(text[:20].encode())
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_text", write_half)
    for save, path in (save_new, tmp_path / "new.toml"), (overwrite, old):
        with pytest.raises(OSError, match="No space"):
            save(MATCH, path)
    assert [(file, file.read_text()) for file in tmp_path.iterdir()] == [(old, "earlier")]
