"""`spades-sheets demo`."""

import argparse
import json
import random

from sheets.actions.access import new_code, new_secret
from sheets.actions.common import now_ms
from sheets.actions.sync import Claim, Delivery, sync
from sheets.cli.arguments import CommandError
from sheets.cli.data import describe_data, open_app
from sheets.cli.sample_play import SampleTable
from sheets.rules.settings import MAX_HANDS, PRESETS
from sheets.store.log import has_sheets
from sheets.web.links import sheet_path, writing_path

_MINUTE_MS = 60_000


def run(arguments: argparse.Namespace) -> int:
    app = open_app(arguments)
    with app.app_context():
        if has_sheets():
            raise CommandError(
                f"There are games in {describe_data(app, arguments)} already. Give demo an empty folder with --data."
            )
        chance = random.Random(13)
        playing = [writing_path(_deliver(_in_play(chance))[0]) for _ in range(arguments.tables)]
        signed = [sheet_path(_deliver(_signed(chance, number))[1]) for number in range(arguments.tables)]
    paths = {"playing": playing, "signed": signed, "pdfs": [f"{path}.pdf" for path in signed]}
    if arguments.json:
        print(json.dumps(paths))
        return 0
    print(f"Made sample games in {describe_data(app, arguments)}.")
    print("Start the app on the same data, and add any of these paths to its address.")
    for title, key in (("In play", "playing"), ("Signed", "signed"), ("As PDFs", "pdfs")):
        print(f"{title}:", *paths[key], sep="\n  ")
    return 0


def _in_play(chance: random.Random) -> SampleTable:
    while True:
        table = SampleTable(chance, PRESETS["convention-8"], now_ms() - 20 * _MINUTE_MS)
        table.play_hands(chance.randint(2, 5))
        if not table.play.result.outcome:
            return table


def _signed(chance: random.Random, number: int) -> SampleTable:
    table = SampleTable(chance, list(PRESETS.values())[number % len(PRESETS)], now_ms() - 120 * _MINUTE_MS)
    table.play_hands(1)
    table.correct_last_hand()
    table.play_hands(MAX_HANDS)
    table.sign("N")
    table.sign("W")
    return table


def _deliver(table: SampleTable) -> tuple[str, str]:
    """Returns the game's key and its id."""
    key, sheet_id = new_secret(), new_secret()
    sync(key, Delivery(table.entries, claim=Claim(sheet_id, new_code())))
    return key, sheet_id
