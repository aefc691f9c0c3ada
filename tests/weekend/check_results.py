"""The people on an accepted sheet are those in the bracket, the standings and the exports.

The ledger says who sits where on a sheet and who won it. All else is worked out here, and compared with what the
pages and the exports say.
"""

import csv
import io
from collections import Counter

from tests.weekend.people import people_in, person
from tests.weekend.room import BOARD, answered

SIDES = ("NS", "EW")


class Results:
    """The people on an accepted sheet are those in the bracket, the standings and the exports."""

    def __init__(self, room):
        self._room = room
        self._checked = {}
        """What each tournament's bracket was made from when it was last read, by the tournament's id."""
        self._brackets = {}

    def check(self):
        stored = self._room.stored
        changed = [tournament for tournament in stored["tournaments"] if self._has_changed(tournament.id)]
        for tournament in changed:
            self._brackets[tournament.id] = self._read_bracket(tournament)
        typed = [game.entries for game in stored.games if game.is_accepted and not game.match]
        if changed or typed != self._checked.get("typed"):
            self._checked["typed"] = typed
            lines = {game_id: line for bracket in self._brackets.values() for game_id, line in bracket.items()}
            self._check_brackets(lines)
            self._check_results_export(lines)
            self._check_standings(lines)

    def _has_changed(self, tournament_id):
        """Reading pages is slow, so a bracket is read again only if a team or a decided game of it has changed."""
        stored = self._room.stored
        decided = self._room.games(lambda game: game.match and game.match.tournament_id == tournament_id)
        decided = [(game.match, game.entries) for game in decided if game.match.decided or game.is_accepted]
        made_from = (decided, stored.teams_in(tournament_id)) if decided else None
        if made_from == self._checked.get(tournament_id):
            return False
        self._checked[tournament_id] = made_from
        return True

    def _read_bracket(self, tournament):
        """For each game, whether each of its teams is ticked as the winners."""
        page = self._room.hosts[0].get(f"/host/tournaments/{tournament.id}")
        answered(page.response)
        lines = {}
        for box in page.tag.select(".match:has(> a)"):
            game_id = int(box.a["href"].rpartition("/")[2])
            slots = box.find_all("p", recursive=False)
            lines[game_id] = {people_in(next(slot.span.stripped_strings)): "won" in slot["class"] for slot in slots}
        return lines

    def _check_brackets(self, lines):
        for game in self._room.games(lambda game: game.is_accepted and game.match):
            on_sheet = {game.people(side): side == game.outcome.winner for side in SIDES}
            in_bracket = lines[game.id]
            assert set(in_bracket) == set(on_sheet), f"Game {game.id} has other people in the bracket"
            if not (game.match.overturned or game.match.stands):
                assert in_bracket == on_sheet, f"Game {game.id} has other winners in the bracket"

    def _check_results_export(self, lines):
        for game, row in zip(self._room.stored.games, self._export("results"), strict=True):
            if not game.is_accepted:
                continue
            exported = [people_in(row["First team"]), people_in(row["Second team"])]
            assert exported == [game.people(side) for side in SIDES], f"Game {game.id} is exported with other people"
            winners = game.people(game.outcome.winner or "")
            assert people_in(row["Winners"]) == winners, f"Game {game.id} is exported with other winners"
            if game.match:
                credited = next((team for team, won in lines[game.id].items() if won), frozenset())
                assert people_in(row["Win credited to"]) == credited, f"The export credits others with game {game.id}"

    def _check_standings(self, lines):
        expected = Counter()
        for game in self._room.games(lambda game: game.match and game.match.decided):
            for team, won in lines[game.id].items():
                expected.update((name, "Won" if won else "Lost") for name in team)
        listed = Counter()
        for row in self._export("standings"):
            listed.update({(person(row["Name"]), column): int(row[column]) for column in ("Won", "Lost")})
        assert listed == expected, (
            f"The standings add {listed - expected} to the brackets, and lack {expected - listed}"
        )

    def _export(self, name):
        response = answered(self._room.hosts[0].client.get(f"{BOARD}/export/{name}.csv"))
        return list(csv.DictReader(io.StringIO(response.data.decode("utf-8-sig"))))
