"""A made-up event, played through the same actions that hosts and phones take."""

import random
from datetime import date

from sheets.actions import disputes, events, floor, schedule
from sheets.actions.common import MINUTE_MS, now_ms
from sheets.actions.record import find, load_game
from sheets.cli.sample_play import SampleTable
from sheets.ledger.fingerprint import fingerprint
from sheets.ledger.signing import statement_of
from sheets.rules.gamefile import write_hand
from sheets.rules.settings import MAX_HANDS, PRESETS
from sheets.store.event_models import Event

SAMPLE_HOST = "Sample Host"
_NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo", "Kit", "Lou", "Max", "Nan", "Oz", "Pat")


class SampleRoom:
    def __init__(self, chance: random.Random, tables: int) -> None:
        self._chance = chance
        details = events.EventDetails(
            "Sample Weekend", date.today(), date.today(), "UTC", PRESETS["convention-8"], tables + 1
        )
        self.event_id = events.save_event(None, details)
        self._cards = [table.code for table in find(Event, self.event_id).tables][:tables]
        laps = (divmod(number, len(_NAMES)) for number in range(4 * tables))
        self._players = [f"{_NAMES[index]}{lap + 1 if lap else ''} (sample)" for lap, index in laps]

    def play_first_round(self) -> list[str]:
        """Every game is signed and turned in, and all but the last accepted. Returns their sheets' ids."""
        games = self._seat("Round 1", minutes_ago=0)
        for game_id, table in games:
            table.play_hands(1)
            table.correct_last_hand()
            if game_id == games[0][0]:
                self._dispute_a_renege(game_id, table)
            table.play_hands(MAX_HANDS)
            table.sign("N")
            table.sign("W")
            table.write("turn-in")
            table.send()
            if game_id != games[-1][0]:
                floor.accept(game_id, SAMPLE_HOST, fingerprint(table.sheet_id, statement_of(table.play)))
        return [table.sheet_id for _, table in games]

    def begin_second_round(self) -> list[str]:
        """Under way, with a call for a host and a player away. Returns the games' keys."""
        tables = [table for _, table in self._seat("Round 2", minutes_ago=15)]
        for table in tables:
            table.play_hands(self._chance.randint(2, 4), to_the_end=False)
            table.send()
        disputes.call_host(tables[-1].key, "score", len(tables[-1].play.game.hands))
        tables[len(tables) // 2].write("away", seat="E", at=now_ms() - 6 * MINUTE_MS)
        tables[len(tables) // 2].send()
        return [table.key for table in tables]

    def _seat(self, round_name: str, minutes_ago: int) -> list[tuple[int, SampleTable]]:
        self._chance.shuffle(self._players)
        foursomes = [self._players[index : index + 4] for index in range(0, len(self._players), 4)]
        game_ids = schedule.set_up_games(self.event_id, SAMPLE_HOST, round_name, foursomes)
        began = now_ms() - minutes_ago * MINUTE_MS
        return [
            (game_id, SampleTable.at_card(self._chance, card, game_id, began))
            for game_id, card in zip(game_ids, self._cards, strict=True)
        ]

    def _dispute_a_renege(self, game_id: int, table: SampleTable) -> None:
        table.send()
        disputes.call_host(table.key, "renege", 1)
        call = disputes.open_call(game_id)
        assert call
        disputes.record_statements(
            call.id, SAMPLE_HOST, {"NS": "A heart was trumped, then a heart was led.", "EW": None}
        )
        bids = write_hand(load_game(game_id).sheet.play.game.hands[0])["bids"]
        ruling = {
            "words": "The tricks show a renege.",
            "effect": "renege",
            "about": 1,
            "to": {"bids": bids, "renege": "EW"},
        }
        disputes.rule(call.id, SAMPLE_HOST, disputes.Decision(ruling, 0))
        table.send()
