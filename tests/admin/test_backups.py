import os
import shutil
from pathlib import Path, PureWindowsPath

import pytest

from sheets.store.backup_folder import add_backup, backup_name, newest_good_backup, thin_out
from sheets.store.database import db
from sheets.store.integrity import damage_in_copy
from tests.support import inside
from tests.support.games import NOON
from tests.support.harm import spoil_page

HOUR = 3_600_000
YEAR = 365 * 24 * HOUR


@pytest.mark.both_databases
def test_a_hosts_work_is_backed_up_at_once_and_play_every_few_minutes(app, desk, table, wait, tmp_path):
    stick = tmp_path / "stick"
    stick.mkdir()
    backups = inside.BackupChore(app, tmp_path / "first", stick)

    def made_after(minutes):
        wait(minutes)
        return backups.makes_one()

    assert [made_after(0), made_after(5)] == [True, False]
    table.bid(3).sync()
    assert [made_after(1), made_after(2.1)] == [False, True]
    desk.rule()
    assert made_after(0.9)
    assert len(list(stick.iterdir())) == 3
    stick.rename(tmp_path / "pulled out")
    desk.post("/host/games/1/move", table=2)
    assert made_after(0.9)
    assert "is not there. Plug it in again." in desk.board()
    stick.mkdir()
    assert made_after(1.1)
    assert "second place" not in desk.board()


def test_backups_are_thinned_out_as_they_age(tmp_path):
    for step in range(10 * 24 * 4):
        (tmp_path / backup_name(NOON + step * HOUR // 4)).touch()
    (tmp_path / backup_name(NOON, "before-upgrade")).touch()
    thin_out(tmp_path)
    names = sorted(path.name[:15] for path in tmp_path.iterdir())
    assert (len(names), names[0], names[-2:]) == (25, "2026-01-05-2345", ["2026-01-11-1145", "before-upgrade-"])


@pytest.mark.parametrize("jumps", [[-YEAR], [50 * YEAR, 0], [50 * YEAR, -YEAR, 0]])
def test_the_backups_made_last_are_kept_whatever_the_clock_says(app, tmp_path, jumps):
    folder = tmp_path / "kept"
    folder.mkdir()
    for hours in range(240):
        (folder / backup_name(NOON - hours * HOUR)).touch()  # As the first release named them.
    with app.app_context():
        made = [add_backup(db.engine, folder, NOON + jump + step) for jump in jumps for step in range(4)]
    assert all(path.exists() for path in made[-8:])
    assert newest_good_backup([folder]) == made[-1]
    assert (folder / backup_name(NOON - 61 * HOUR)).exists()  # The last of three days before.


def test_a_stick_from_another_laptop_keeps_its_new_copy(app, desk, tmp_path):
    stick = tmp_path / "stick"
    stick.mkdir()
    for number in range(500, 800):
        (stick / backup_name(NOON + 50 * YEAR + number * HOUR, f"{number:06}")).touch()
    assert inside.BackupChore(app, tmp_path / "first", stick).makes_one()
    assert newest_good_backup([stick]).name.startswith("000800-")


def test_two_backups_before_a_restore_in_one_second_are_both_kept(app, tmp_path):
    with app.app_context():
        assert len({add_backup(db.engine, tmp_path, NOON, "before-restore") for _ in range(2)}) == 2


def test_a_stick_that_spoils_its_copies_keeps_its_good_ones(app, desk, wait, tmp_path, monkeypatch):
    stick = tmp_path / "stick"
    stick.mkdir()
    backups = inside.BackupChore(app, tmp_path / "first", stick)
    assert backups.makes_one()
    good = list(stick.iterdir())
    copy = shutil.copyfile
    monkeypatch.setattr(shutil, "copyfile", lambda source, target: spoil_page(copy(source, target), "entries"))
    desk.post("/host/games/1/move", table=2)
    wait(1)
    assert backups.makes_one()
    assert list(stick.iterdir()) == good
    assert "the copy came out damaged" in desk.board()


def test_a_backup_is_read_whatever_its_path_looks_like(migrated, tmp_path, monkeypatch):
    """SQLite is given a share's path just as Windows writes it, which here is an odd name for a file."""
    monkeypatch.chdir(tmp_path)
    odd_paths = [Path("50% of #1.é")]
    if os.name == "posix":  # Windows would take the first for a real share, and has no such names as the others.
        odd_paths += [PureWindowsPath("//office/share/backup"), Path("why?"), Path(f"/{tmp_path}/backup")]
    for path in odd_paths:
        shutil.copy(migrated, str(path))
        assert damage_in_copy(path) is None
        spoil_page(Path(str(path)), "entries")
        assert damage_in_copy(path)
