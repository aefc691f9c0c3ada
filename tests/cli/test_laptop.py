"""The address that phones are given, the terminal's code, and staying awake."""

import io
import re
import socket
import sys
import threading
from contextlib import contextmanager
from types import SimpleNamespace

import psutil
import pytest
import segno

from sheets.cli import awake, console
from sheets.cli.network import addresses
from sheets.cli.terminal_code import print_code
from sheets.sync import presence

LINK = "http://192.168.1.20:5213"


def plug_in(monkeypatch, found, down=()):
    assigned = {name: [SimpleNamespace(family=socket.AF_INET, address=address)] for name, address in found.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: assigned)
    monkeypatch.setattr(
        psutil, "net_if_stats", lambda: {name: SimpleNamespace(isup=name not in down) for name in found}
    )


def test_the_wifi_address_comes_before_virtual_ones(monkeypatch):
    plug_in(monkeypatch, {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.3.3", "wlan0": "192.168.1.20"})
    assert addresses("0.0.0.0", 5213) == [LINK, "http://172.17.0.1:5213"]


def test_windows_adapters_are_known_by_their_names(monkeypatch):
    plug_in(monkeypatch, {"vEthernet (WSL)": "172.17.0.1", "Wi-Fi": "192.168.1.20"})
    assert addresses("0.0.0.0", 5213) == [LINK, "http://172.17.0.1:5213"]


def test_an_unplugged_adapters_old_address_is_not_offered(monkeypatch):
    plug_in(monkeypatch, {"Ethernet": "10.0.0.9", "Wi-Fi": "192.168.1.20"}, down=["Ethernet"])
    assert addresses("0.0.0.0", 5213) == [LINK]


def printed_code(monkeypatch, encoding):
    written = io.BytesIO()
    monkeypatch.setattr("sys.stdout", io.TextIOWrapper(written, encoding))
    monkeypatch.setattr("click.echo", lambda text, color: print(text, flush=True))  # Windows would take the colours.
    print_code(LINK)
    return written.getvalue().decode(encoding).splitlines()


def test_the_terminals_code_is_dark_on_light_whatever_the_terminals_colours(monkeypatch):
    dark = [[bool(module) for module in row] for row in segno.make_qr(LINK).matrix_iter(border=2)]
    lines = [re.fullmatch(r"\x1b\[97m\x1b\[40m(.*)\x1b\[0m", line)[1] for line in printed_code(monkeypatch, "utf-8")]
    assert [[sign in " ▄" for sign in line] for line in lines] == dark[::2]
    squares = [re.findall(r"\x1b\[(40|107)m  ", line) for line in printed_code(monkeypatch, "cp1252")]
    assert [[colour == "40" for colour in row] for row in squares] == dark


@pytest.fixture
def wake_lock(monkeypatch):
    """In place of the system's. It cannot be had, which the board should say."""
    lock = SimpleNamespace(taken=threading.Event(), let_go=threading.Event())

    @contextmanager
    def running(on_fail):
        lock.taken.set()
        yield SimpleNamespace(active=False)
        lock.let_go.set()

    monkeypatch.setattr(awake.keep, "presenting" if sys.platform == "win32" else "running", running)
    monkeypatch.setattr(awake, "_EVERY_SECONDS", 0.01)
    monkeypatch.setattr(presence, "_polls", {})
    return lock


def test_the_laptop_is_kept_awake_while_games_are_open_and_for_a_break_after(weekend, wake_lock, wait):
    with awake.keeping_awake(weekend.app):
        assert not wake_lock.taken.wait(0.1)
        weekend.post("/host/events/1/games", round="Round 1", games="Ann & Bo v Cy & Di")
        assert wake_lock.taken.wait(30)
        weekend.post("/host/games/1/result", NS=71, EW=50)
        assert "could not be kept awake" in weekend.board()
        assert not wake_lock.let_go.wait(0.1)
        wait(minutes=31)
        assert wake_lock.let_go.wait(30)


def test_windows_keeps_its_display_on_since_standby_begins_when_that_goes_off(weekend, wake_lock, monkeypatch):
    display_kept_on = awake.keep.presenting if sys.platform == "win32" else awake.keep.running
    monkeypatch.setattr(awake, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(awake, "keep", SimpleNamespace(presenting=display_kept_on))
    weekend.post("/host/events/1/games", round="Round 1", games="Ann & Bo v Cy & Di")
    with awake.keeping_awake(weekend.app):
        assert wake_lock.taken.wait(30)


def test_a_click_in_a_windows_console_no_longer_selects(monkeypatch):
    """Quick Edit (0x40) changes only when the extended flags (0x80) are given too."""
    modes = [0x1F7]

    def read_mode(_console, mode):
        mode._obj.value = modes[-1]
        return True

    def set_mode(_console, mode):
        modes.append(mode if mode & 0x80 else mode | modes[-1] & 0x40)

    kernel = SimpleNamespace(GetStdHandle=lambda _which: 3, GetConsoleMode=read_mode, SetConsoleMode=set_mode)
    monkeypatch.setattr(console, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(console.ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    console.ignore_clicks()
    assert modes == [0x1F7, 0x1B7]
