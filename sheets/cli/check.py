"""`spades-sheets check`."""

import argparse

from sqlalchemy.exc import DBAPIError

from sheets.admin.checks import check_events, check_sheets
from sheets.cli.arguments import CommandError
from sheets.cli.data import describe_data, opened_app, require_data
from sheets.rules.words import count_of
from sheets.store.integrity import DamagedError


def run(arguments: argparse.Namespace) -> int:
    require_data(arguments)
    try:
        return _check_sheets(arguments)
    except CommandError as error:
        # Opening the data checks its file. Damage there is a finding, not a mistake in the command.
        if not isinstance(error.__cause__, DamagedError):
            raise
        print(error)
        return 1


def _check_sheets(arguments: argparse.Namespace) -> int:
    with opened_app(arguments) as app, app.app_context():
        try:
            checked = dict(check_sheets())
            # An event is worked out from its sheets, so a fault in one of those is the one to report.
            of_events = {} if any(checked.values()) else check_events()
        except DBAPIError as error:
            print(f"The data in {describe_data(arguments)} cannot all be read: {error.orig}. Restore a backup.")
            return 1
    faults = {f"/sheet/{sheet_id}": fault for sheet_id, fault in checked.items() if fault} | of_events
    for place, fault in faults.items():
        print(f"{place}: {fault}")
    print(f"{count_of(len(checked), 'sheet')} replayed: {count_of(len(faults), 'difference')}.")
    return 1 if faults else 0
