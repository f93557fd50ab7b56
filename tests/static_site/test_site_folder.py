"""The builder replaces its own files, and never anybody else's."""

import pytest

from gamester import GamesterError
from gamester.site.builder.folder import (
    LIST_FILE,
    check_folder,
    files_under,
    is_foreign,
    write_folder,
)

FIRST = {"build-1/a/main.js": b"1", "index.html": b"1", ".nojekyll": b""}
SECOND = {"build-2/main.js": b"2", "index.html": b"2", ".nojekyll": b""}


def build(folder, files):
    check_folder(folder)
    write_folder(folder, files)


def test_a_new_build_replaces_the_old_and_leaves_other_files(tmp_path):
    (tmp_path / ".git").mkdir()
    (tmp_path / ".nojekyll").touch()
    build(tmp_path, FIRST)
    (tmp_path / "CNAME").write_bytes(b"mine")
    build(tmp_path, SECOND)
    assert files_under(tmp_path, LIST_FILE) == SECOND | {"CNAME": b"mine"}
    assert (tmp_path / ".git").is_dir()
    assert not (tmp_path / "build-1").exists()


@pytest.mark.parametrize("target", [".", "notes.txt"])
def test_a_folder_of_other_files_is_refused_and_so_is_a_file(tmp_path, target):
    (tmp_path / "notes.txt").write_bytes(b"mine")
    with pytest.raises(GamesterError, match="holds other files"):
        build(tmp_path / target, FIRST)
    assert files_under(tmp_path) == {"notes.txt": b"mine"}


def test_a_file_added_since_is_not_overwritten(tmp_path):
    build(tmp_path, FIRST)
    (tmp_path / "about.html").write_bytes(b"mine")
    before = files_under(tmp_path)
    with pytest.raises(GamesterError, match=r"about\.html is in the way"):
        build(tmp_path, SECOND | {"about.html": b"2"})
    assert files_under(tmp_path) == before


def test_nothing_outside_the_folder_is_touched(tmp_path):
    site, outside = tmp_path / "site", tmp_path / "outside"
    build(site, FIRST)
    outside.mkdir()
    (outside / "main.js").write_bytes(b"mine")
    (site / "build-2").symlink_to(outside)
    with (site / LIST_FILE).open("a") as listed:
        print("../outside/main.js", "build-2/main.js", outside / "main.js", sep="\n", file=listed)
    with pytest.raises(GamesterError, match="is in the way"):
        build(site, SECOND)
    build(site, FIRST)
    assert files_under(outside) == {"main.js": b"mine"}


def test_an_owners_page_for_wrong_addresses_is_told_from_ours(tmp_path):
    build(tmp_path, FIRST)
    (tmp_path / "404.html").write_bytes(b"mine")
    assert [is_foreign(tmp_path, name) for name in ("404.html", "index.html", "new")] == [1, 0, 0]
