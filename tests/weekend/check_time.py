"""No counted hand began after its table's time, as worked out from the stored entries and not by the ledger."""

from dataclasses import replace

from sheets.desk.events.weekends import weekend_of
from sheets.ledger.hand_ids import id_at, row_of
from sheets.ledger.hosted import clock_ends_at
from sheets.ledger.revisions import in_force
from sheets.rules.game import score_game

_HOSTS = ("Pat", "Sam")


def check_time(room):
    for game in room.games(lambda game: game.counts and not game.sheet.play.game.signed_totals):
        counted = [entry for entry in in_force(game.entries) if not entry.get("held")]
        ends_at, allowed = _time_of(counted, game.sheet.play)
        for number in range(allowed + 1, len(game.sheet.play.result.lines) + 1):
            began_at = _beginning_of(id_at(game.sheet.play, number), counted)
            if ends_at and began_at and began_at > ends_at:
                assert _breaks_a_tie(game, number), f"Hand {number} of game {game.id} began too late, and counts"


def check_clocks_are_in_line(room):
    """Each open sheet whose time is not called ends when the weekend says."""
    with room.app.app_context():
        clocks = weekend_of(1).clocks
    for game in room.games(lambda game: game.is_open and game.sheet.play.game.time_called_after is None):
        assert clock_ends_at(game.sheet.hosted.clock) == clock_ends_at(clocks.of_game(game.row.code)), game.id


def _time_of(entries, play):
    """When the table's time ended or will end, and how many hands a host has said count whatever the time."""
    ends_at = None
    allowed = 0
    for entry in entries:
        is_hosts = entry.get("host") in _HOSTS
        if entry["kind"] == "clock" and entry["minutes"]:
            limit = entry["started_at"] + (entry["minutes"] + entry["extra"]) * 60_000
            # A limit that has already run out stops the table now, and gives no time back.
            ends_at = limit if limit > entry["at"] else min(ends_at or entry["at"], entry["at"])
        elif entry["kind"] == "clock":
            ends_at = None
        elif entry["kind"] == "call-time" and is_hosts and entry.get("after") is not None:
            allowed = row_of(play, entry["after"])
        elif entry["kind"] == "call-time" and is_hosts:
            ends_at = min(ends_at or entry["at"], entry["at"])
    return ends_at, allowed


def _beginning_of(number, entries):
    """When the table first wrote in a hand. None if a host vouches for it, or it was written down afterwards."""
    about_it = [entry for entry in entries if number in (entry.get("hand"), entry.get("about"))]
    if not about_it or any(entry.get("host") for entry in about_it) or about_it[0]["kind"] == "correct":
        return None
    return min(entry["at"] for entry in about_it)


def _breaks_a_tie(game, number):
    """Whether the teams were level before this hand."""
    played = game.sheet.play.game
    before = score_game(replace(played, hands=played.hands[: number - 1], ended=None))
    return len({(tally.score, tally.total_bags) for tally in before.tallies.values()}) == 1
