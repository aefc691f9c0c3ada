"""The commands and their options."""

import argparse
import ipaddress
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

DEFAULT_PORT = 5213
MAX_DEMO_TABLES = 640


class CommandError(Exception):
    """Ends the command with status 2, and this message on standard error."""


def parse_arguments(argv: Sequence[str]) -> argparse.Namespace:
    serves_by_default = not argv or (argv[0].startswith("-") and argv[0] not in ("-h", "--help"))
    default = "desk" if getattr(sys, "frozen", False) else "serve"  # PyInstaller's program is double-clicked.
    return build_parser().parse_args([default, *argv] if serves_by_default else argv)


def build_parser() -> argparse.ArgumentParser:
    data = argparse.ArgumentParser(add_help=False)
    data.add_argument("--data", type=Path, metavar="DIR", help="the data folder (default: this user's, for this app)")
    data.add_argument("--database-url", metavar="URL", help="a database to use in place of the data folder's")

    parser = argparse.ArgumentParser(prog="spades-sheets", description="Score Spades on a phone, sign, and print.")
    commands = parser.add_subparsers(dest="command", required=True)

    serve = argparse.ArgumentParser(add_help=False, parents=[data])
    serve.add_argument("--host", default="0.0.0.0", help="where to listen (default: the whole local network)")
    serve.add_argument("--port", type=_number(0, 65535), default=DEFAULT_PORT, help="default: %(default)s")
    serve.add_argument("--https-port", type=_number(0, 65535), help="for the desk (default: the next free one)")
    serve.add_argument("--public-url", type=_address, metavar="URL", help="the address that phones and QR codes use")
    serve.add_argument("--trusted-proxy", type=_ip, metavar="IP", help="believe this reverse proxy's forwarded headers")
    serve.add_argument("--backup-to", type=Path, metavar="DIR", help="a second folder for backups, such as a USB stick")
    commands.add_parser("serve", parents=[serve], help="run the app (the default command)")
    commands.add_parser("desk", parents=[serve], help="run the app and open the desk (the packaged program's default)")

    score = commands.add_parser("score", help="score game files")
    score.add_argument("files", nargs="+", type=Path, metavar="FILE")
    score.add_argument("--json", action="store_true", help="print one line of JSON for each file")

    demo = commands.add_parser("demo", parents=[data], help="fill an empty data folder with made-up games")
    demo.add_argument("--tables", type=_number(1, MAX_DEMO_TABLES), default=4, metavar="N", help="default: %(default)s")
    demo.add_argument("--json", action="store_true", help="print the games' paths as JSON")

    roster = commands.add_parser("roster", help="show how a list of players would be read")
    roster.add_argument("file", type=Path, metavar="FILE")
    roster.add_argument("--encoding", metavar="NAME", help="the text's encoding, such as mac-roman or cp850")
    roster.add_argument("--json", action="store_true", help="print the players as JSON")

    site = commands.add_parser("site", help="write the phone app as static files that need no server")
    site.add_argument("folder", type=Path, metavar="DIR")

    backup = commands.add_parser("backup", parents=[data], help="copy all the data to a file, also while serving")
    backup.add_argument("file", type=Path, metavar="FILE")

    restore = commands.add_parser("restore", parents=[data], help="put a backup back")
    restore.add_argument("file", type=Path, metavar="FILE")
    restore.add_argument("--replace", action="store_true", help="also if there is data, which is first set aside")

    commands.add_parser("check", parents=[data], help="replay every sheet, and compare it with what was signed")

    host = commands.add_parser("host", help="manage hosts' accounts")
    host_commands = host.add_subparsers(dest="host_command", required=True)
    for name, purpose in (("add", "add a host"), ("reset", "give a host a new password")):
        host_command = host_commands.add_parser(name, parents=[data], help=f"{purpose}, and print the password")
        host_command.add_argument("name", metavar="NAME")
    return parser


def _number(least: int, most: int) -> Callable[[str], int]:
    """An argparse type for a whole number in this range."""

    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 10 and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"must be a whole number from {least} to {most}, not {text!r}")
        return int(text)

    return read


def _address(text: str) -> str:
    from sheets.admin.site import read_address  # Only now, so that `score` does not load the database's libraries.

    try:
        return read_address(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def _ip(text: str) -> str:
    try:
        return str(ipaddress.ip_address(text))
    except ValueError:
        raise argparse.ArgumentTypeError(f"must be an IP address like 127.0.0.1, not {text!r}") from None
