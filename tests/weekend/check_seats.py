"""Who may hold a seat, and whose record a disqualification goes on."""

from tests.weekend.people import person


class Seats:
    def __init__(self, room):
        self._room = room
        self._before = room.stored
        self._removals = {}
        """The tournaments and the typed games that each removal was from, by its record's id."""

    def check(self):
        stored = self._room.stored
        for record in [record for record in stored["conduct"] if record.id not in self._removals]:
            self._removals[record.id] = self._all_that_has(person(record.player))
            if record.ruling_id:
                self._check_disqualified(record.ruling_id)
        self._before = stored
        for game in self._room.games(lambda game: game.counts):
            assert len(game.people("NESW")) == 4, f"Somebody has two seats in game {game.id}"
            if game.is_in_play:
                unwelcome = game.people_at_the_table & self._kept_out_of(game)
                assert not unwelcome, f"{set(unwelcome)}, removed or barred, holds a seat in game {game.id}"

    def _all_that_has(self, name):
        before = self._before
        teams = [team for team in before["teams"] if name in before.people_of(team) and _is_alive(before, team)]
        playing = [game for game in before.games if game.is_in_play and name in game.people("NESW")]
        return {("tournament", team.tournament_id) for team in teams} | {_contest_of(game) for game in playing}

    def _kept_out_of(self, game):
        barred = set()
        removed = set()
        for record in self._room.stored["conduct"]:
            name = person(record.player)
            if record.is_struck:
                continue
            if record.step == "barred":
                barred.add(name)
            elif record.step == "reinstated":
                barred.discard(name)
            elif record.step == "removed" and _contest_of(game) in self._removals[record.id]:
                removed.add(name)
        return barred | removed

    def _check_disqualified(self, ruling_id):
        stored = self._room.stored
        [game] = self._room.games(lambda game: any(entry["id"] == ruling_id for entry in game.entries))
        [side] = [entry["team"] for entry in game.entries if entry["id"] == ruling_id]
        recorded = {person(record.player) for record in stored["conduct"] if record.ruling_id == ruling_id}
        assert recorded == game.people("NESW" if side == "both" else side), (
            f"Others were disqualified in game {game.id}"
        )


def _contest_of(game):
    return ("tournament", game.match.tournament_id) if game.match else ("sheet", game.row.sheet_id)


def _is_alive(stored, team):
    """Whether it surely has a game to come: it has lost none, and its tournament is not over."""
    theirs = [match for match in stored["matches"] if team.id in (match.first_id, match.second_id)]
    has_lost = any(match.decided and match.winner_id != team.id for match in theirs)
    return not (has_lost or team.out or stored.row("tournaments", team.tournament_id).finished)
