"""`spades-sheets serve`."""

import argparse
import atexit
import socket
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from flask import Flask

from sheets.admin.accounts import invite_first_host
from sheets.admin.reach import best_address
from sheets.admin.site import store_address
from sheets.cli.arguments import CommandError
from sheets.cli.certificate import certificate_in
from sheets.cli.data import describe_data, locked_data, opened_app, own_database
from sheets.cli.network import (
    addresses,
    includes_loopback,
    listen,
    listen_on_first_free,
    local_address,
    loopback_address,
)
from sheets.cli.server import Door, serve_until
from sheets.cli.terminal_code import print_code
from sheets.store.database import writing
from sheets.store.location import data_folder, log_file
from sheets.store.lock import Use
from sheets.web.assets import release
from sheets.web.chores import doing_chores
from sheets.web.data import close_data
from sheets.web.laptop import Laptop
from sheets.web.secure_desk import secure_desk_address


@dataclass(frozen=True, kw_only=True)
class Started:
    desk_address: str | None
    """For other devices."""
    invitation: str | None
    """The token that makes the first host, if there is none yet."""
    run: Callable[[], None]
    """Answers requests until it is stopped."""


def run(arguments: argparse.Namespace) -> int:
    with locked_data(arguments, Use.SERVE):
        with listen(arguments.host, arguments.port) as listener, opened_app(arguments) as app:
            _serve(app, listener, arguments)
        warn_unless_one_file(arguments)
    return 0


def _serve(app: Flask, listener: socket.socket, arguments: argparse.Namespace) -> None:
    with serving(app, listener, arguments) as started:
        path = f"/host/join/{started.invitation}" if started.invitation else "/host"
        print("To run a room, become the first host at this one-use link:" if started.invitation else "The desk:")
        print(f"{local_address(arguments.host, listener.getsockname()[1])}{path} on this computer")
        if started.desk_address:
            print(f"{started.desk_address}{path} on another device")
        print("Press Ctrl+C to stop.", flush=True)
        started.run()


@contextmanager
def serving(app: Flask, listener: socket.socket, arguments: argparse.Namespace) -> Iterator[Started]:
    """Gets a server ready and says where it is. Its chores are done for as long as the block lasts."""
    if arguments.backup_to:
        _make_second_folder(arguments.backup_to)
    port = listener.getsockname()[1]
    laptop: Laptop = app.extensions["laptop"]
    laptop.addresses = lambda: [arguments.public_url] if arguments.public_url else addresses(arguments.host, port)
    with ExitStack() as stack:
        doors = [Door([listener])]
        if not includes_loopback(arguments.host):
            doors[0].listeners.append(stack.enter_context(listen(loopback_address(arguments.host), port)))
        if not _is_behind_a_proxy(arguments):
            secure = stack.enter_context(_listen_for_https(arguments, port))
            laptop.https_port = secure.getsockname()[1]
            doors.append(Door([secure], _certificate(arguments)))
        with app.app_context(), writing():
            address = best_address(laptop.addresses())
            previous = store_address(address)
            invitation = invite_first_host()
            desk_address = secure_desk_address(address)
            release()  # Built now, so that the first phone does not wait for it.
        others = [other for other in addresses(arguments.host, port) if other != address]
        _announce(address, others, previous, describe_data(arguments))
        atexit.register(close_data, app)  # Again, since a print job that is finishing can open the database once more.
        stack.enter_context(doing_chores(app))
        run = partial(serve_until, laptop.stopping, app, doors, arguments.trusted_proxy)
        yield Started(desk_address=desk_address, invitation=invitation, run=run)


def _is_behind_a_proxy(arguments: argparse.Namespace) -> bool:
    return bool(arguments.trusted_proxy) or (arguments.public_url or "").startswith("https:")


def _listen_for_https(arguments: argparse.Namespace, plain_port: int) -> socket.socket:
    if arguments.https_port is not None or not arguments.port:
        return listen(arguments.host, arguments.https_port or 0)
    return listen_on_first_free(arguments.host, plain_port + 1)


def _certificate(arguments: argparse.Namespace) -> Path:
    folder = data_folder(arguments.data)
    try:
        return certificate_in(folder)
    except OSError as error:
        raise CommandError(f"Cannot write the desk's certificate in {folder}: {error.strerror}.") from error


def warn_unless_one_file(arguments: argparse.Namespace) -> None:
    """The log outlasts the app if the disk is full, or if another program has the database open."""
    database = own_database(arguments)
    if database and log_file(database).exists():
        print(f"The latest games may still be in {log_file(database)}. Keep that file with the database.")


def _announce(address: str, others: list[str], previous: str | None, data: str) -> None:
    print(f"Spades Sheets is running at {address}\nPoint a phone on the same network at this code:\n")
    print_code(address)
    if others:
        print(f"It also answers at {', '.join(others)}.")
    if previous not in (None, address):
        print(f"The address was {previous} last time. Printed QR codes, and games on phones, still point there.")
    print(f"The data is in {data}")


def _make_second_folder(folder: Path) -> None:
    try:
        folder.mkdir(exist_ok=True)
    except OSError as error:
        raise CommandError(f"Cannot write backups to {folder}: {error.strerror}. Is its drive plugged in?") from error
