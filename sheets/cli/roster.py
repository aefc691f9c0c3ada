"""`spades-sheets roster`."""

import argparse
import json
import sys
from collections import defaultdict
from dataclasses import asdict

from sheets.cli.arguments import CommandError
from sheets.files.raw import read_bytes
from sheets.lists.columns import UnclearColumnsError
from sheets.lists.grid import MAX_FILE_BYTES
from sheets.lists.reading import reading_of
from sheets.rules.reading import InvalidError
from sheets.rules.registration import Registration
from sheets.rules.words import count_of


def run(arguments: argparse.Namespace) -> int:
    try:
        reading = reading_of(read_bytes(arguments.file, MAX_FILE_BYTES), arguments.encoding)
    except UnclearColumnsError as error:
        advice = (
            "Head the columns Name, Nickname, Partner, Team and Guest, or say how to read it under People at the desk."
        )
        raise CommandError(f"{arguments.file}: {error}. {advice}") from error
    except InvalidError as error:
        raise CommandError(f"{arguments.file}: {error}") from error
    if arguments.json:
        print(json.dumps(_as_json(reading.players)))
    else:
        _print_table(reading.players)
    remarks = [f"Row {passed.row.number} is left out. {passed.reason}." for passed in reading.left_out]
    for remark in (*remarks, *reading.notes):
        print(remark, file=sys.stderr if arguments.json else sys.stdout)
    return 0


def _as_json(players: list[Registration]) -> dict[str, object]:
    """Teams' names are a list apart, so that a player has the keys that scripts rely on and no others."""
    teams = defaultdict(list)
    for player in players:
        if player.team:
            teams[player.team].append(player.name)
    people = [{key: value for key, value in asdict(player).items() if key != "team"} for player in players]
    named = [{"name": name, "players": names} for name, names in teams.items()]
    return {"players": people, "teams": named} if named else {"players": people}


def _print_table(players: list[Registration]) -> None:
    rows = [("Name", "Nickname", "Partner", "Team" if any(player.team for player in players) else "")]
    for player in players:
        last = "guest" if player.guest else player.team
        rows.append((player.name, player.nickname or "", player.partner or "", last or ""))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = [cell.ljust(width) for cell, width in zip(row, widths, strict=True)]
        print("  ".join(cells).rstrip())
    guests = sum(player.guest for player in players)
    print(f"{count_of(len(players) - guests, 'player')} and {count_of(guests, 'guest')}.")
