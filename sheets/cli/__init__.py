"""The `spades-sheets` command (docs/running.md)."""

import importlib
import io
import multiprocessing
import os
import sys
from collections.abc import Sequence

from sheets.cli.arguments import CommandError, parse_arguments
from sheets.cli.console import ignore_clicks
from sheets.cli.signals import stopping_as_on_ctrl_c


def main(argv: Sequence[str] | None = None) -> int:
    """Runs a command, and returns its exit status."""
    multiprocessing.freeze_support()  # In a bundled app, a child process for printing starts here too.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # An old Windows console lacks some players' letters.
    arguments = parse_arguments(sys.argv[1:] if argv is None else argv)
    if arguments.command == "desk":
        ignore_clicks()
    try:
        # Imported only now, so that `score` does not wait for the web server's libraries.
        command = importlib.import_module(f"sheets.cli.{arguments.command}")
        with stopping_as_on_ctrl_c():
            status: int = command.run(arguments)
        sys.stdout.flush()
    except CommandError as error:
        print(error, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would complain of that again as it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status
