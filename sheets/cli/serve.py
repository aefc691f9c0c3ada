"""`spades-sheets serve`."""

import argparse
import logging
import sys
from typing import Any

import segno
from waitress.server import create_server

from sheets.actions.hosts import invite_first_host
from sheets.actions.site import store_address
from sheets.cli.data import describe_data, open_app
from sheets.cli.network import addresses, listen
from sheets.files.archive import MAX_ARCHIVE_BYTES
from sheets.web.assets import release


def run(arguments: argparse.Namespace) -> int:
    with listen(arguments.host, arguments.port) as listener:
        app = open_app(arguments)
        local = addresses(arguments.host, listener.getsockname()[1])
        address = arguments.public_url or local[0]
        with app.app_context():
            previous = store_address(address)
            first_host = invite_first_host()
            release()  # Built now, so that the first phone does not wait for it.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        server = create_server(
            app,
            sockets=[listener],
            ident="",
            # Above the app's own limits, so that a request just over it gets the app's message.
            max_request_body_size=2 * MAX_ARCHIVE_BYTES,
            **_connection_settings(),
        )
        _announce(address, [each for each in local if each != address], previous, describe_data(app, arguments))
        if first_host:
            print(
                f"To run a room, make the first host's account at this one-use link:\n{address}/host/join/{first_host}"
            )
        else:
            print(f"The host's desk is at {address}/host")
        print("Press Ctrl+C to stop.", flush=True)
        server.run()
    return 0


def _announce(address: str, others: list[str], previous: str | None, data: str) -> None:
    print(f"Spades Sheets is running at {address}\nPoint a phone on the same network at this code:\n")
    segno.make_qr(address).terminal(compact=(sys.stdout.encoding or "").lower().startswith("utf"), border=2)
    if others:
        print(f"It also answers at {', '.join(others)}. To print one of those in QR codes, give it as --public-url.")
    if previous not in (None, address):
        print(f"The address was {previous} last time. Printed QR codes, and games on phones, still point there.")
    print(f"The data is in {data}")


def _connection_settings() -> dict[str, Any]:
    """Phones keep idle connections open, and waitress would stop accepting at about a hundred."""
    if sys.platform == "win32":
        return {"connection_limit": 450, "channel_timeout": 5, "cleanup_interval": 1}  # select() ends at 512.
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    files = 4096 if hard == resource.RLIM_INFINITY else min(4096, hard)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, files), hard))
    return {"connection_limit": files // 2, "asyncore_use_poll": True, "channel_timeout": 30, "cleanup_interval": 5}
