"""`spades-sheets desk`, which is what a double click starts: `serve`, for someone who never sees a command."""

import argparse
import socket
import sys
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from urllib.parse import urlsplit

from flask import Flask

from sheets.admin.backup_places import BackupPlaces
from sheets.cli import restore
from sheets.cli.arguments import DEFAULT_PORT, CommandError
from sheets.cli.awake import keeping_awake
from sheets.cli.browser import open_page, show_failure
from sheets.cli.data import locked_data, opened_app
from sheets.cli.network import listen, listen_on_first_free, local_address
from sheets.cli.serve import serving, warn_unless_one_file
from sheets.store.backup import time_of_backup
from sheets.store.backup_folder import newest_good_backup
from sheets.store.integrity import DamagedError
from sheets.store.location import data_folder
from sheets.store.lock import InUseError, Use
from sheets.web.laptop import Laptop, Welcome


def run(arguments: argparse.Namespace) -> int:
    try:
        _run_or_open(arguments)
    except CommandError as error:
        return _fail(str(error))
    except Exception as error:  # The window would close before anyone could read the traceback.
        traceback.print_exc()
        return _fail(f"Something unexpected went wrong: {error!r}.")
    return 0


def _run_or_open(arguments: argparse.Namespace) -> None:
    try:
        _run(arguments)
    except CommandError as error:
        if isinstance(error.__cause__, InUseError):
            _open_the_running_one(arguments, error.__cause__.address)
        elif isinstance(error.__cause__, DamagedError) and _agreed_to_restore(arguments):
            _run(arguments)
        else:
            raise


def _run(arguments: argparse.Namespace) -> None:
    with locked_data(arguments, Use.SERVE):
        _link_file(arguments).unlink(missing_ok=True)
        with _listen_on_a_free_port(arguments) as listener, opened_app(arguments) as app:
            _serve(app, listener, arguments)
        warn_unless_one_file(arguments)


def _serve(app: Flask, listener: socket.socket, arguments: argparse.Namespace) -> None:
    laptop: Laptop = app.extensions["laptop"]
    laptop.has_no_terminal = True
    with serving(app, listener, arguments) as started, keeping_awake(app):
        # By its own name for itself, which outlasts a change of network, and lets the browser use the webcam.
        here = local_address(arguments.host, listener.getsockname()[1])
        laptop.first_invitation = started.invitation
        link_file = _link_file(arguments)
        link_file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        link_file.touch(mode=0o600)
        laptop.welcome = Welcome(on_new_token=lambda token: link_file.write_text(f"{here}/host/welcome/{token}"))
        print("The desk is opening in your browser. Leave this window open.")
        print("To stop, choose More and then Stop at the desk, or press Ctrl+C here.", flush=True)
        open_page(link_file.read_text())
        try:
            started.run()
        finally:
            link_file.unlink(missing_ok=True)


def _link_file(arguments: argparse.Namespace) -> Path:
    """It tells a second start what to open."""
    return data_folder(arguments.data) / "desk-link.txt"


def _listen_on_a_free_port(arguments: argparse.Namespace) -> socket.socket:
    """Another program, or Windows itself, may have the usual port."""
    listen_on = listen_on_first_free if arguments.port == DEFAULT_PORT else listen
    return listen_on(arguments.host, arguments.port)


def _open_the_running_one(arguments: argparse.Namespace, address: str | None) -> None:
    """It has left no link if `serve` started it, or if it is still starting."""
    port = urlsplit(address or "").port
    desk = local_address(arguments.host, port) if port else address
    link = f"{desk}/host" if desk else None
    with suppress(FileNotFoundError):
        link = _link_file(arguments).read_text()
    print("Spades Sheets is running already.")
    if link:
        open_page(link, wait=True)


def _agreed_to_restore(arguments: argparse.Namespace) -> bool:
    """Offers the newest good backup in place of damaged data, and restores it if that is wanted."""
    backup = newest_good_backup(BackupPlaces(data_folder(arguments.data), arguments.backup_to).folders)
    if backup is None:
        return False
    made = datetime.fromtimestamp(time_of_backup(backup) / 1000)
    print(f"The data is damaged or missing. There is a good backup from {made:%d %B %Y, %H:%M}.")
    print("Whatever is left of the data would be kept.")
    if not _ask("To go back to that backup, type yes and press Enter: ").lower().startswith("y"):
        return False
    restore.put_back(argparse.Namespace(**vars(arguments), file=backup, replace=True))
    return True


def _fail(cause: str) -> int:
    """Some systems give a double-clicked program no window, so the browser is told too."""
    print(f"Spades Sheets could not go on. {cause}", file=sys.stderr, flush=True)
    show_failure(cause)
    _ask("Press Enter to close this window.")
    return 2


def _ask(question: str) -> str:
    try:
        return input(question).strip()
    except (EOFError, OSError, RuntimeError):  # There is no keyboard to read.
        return ""
