"""Bringing sheets' clocks into line. Each has a copy of its table's time, so that it counts down with no network."""

from dataclasses import asdict

from sheets.common.now import now_ms
from sheets.desk.events.draft import require_draft
from sheets.desk.events.games import GameSheet, NewEntry, hosted_part, new_entry, with_sheets, write_on_loaded
from sheets.desk.events.weekends import weekend_of
from sheets.ledger.hosted import Clock, clock_ends_at
from sheets.ledger.sheet import Sheet
from sheets.ledger.vocabulary import EntryKind
from sheets.store.queries.games import games_with_ids
from sheets.weekend.clocks import RoundClock, has_run_out
from sheets.weekend.replay import Weekend
from sheets.weekend.state import Game
from sheets.weekend.vocabulary import GameState


def clock_entry(clock: Clock | None) -> NewEntry:
    """A sheet cannot lose its clock, so it gets one with no limit in place of none."""
    return new_entry(EntryKind.CLOCK, **asdict(clock or Clock(started_at=now_ms(), minutes=None, extra=0)))


def is_time_called(sheet: Sheet) -> bool:
    return sheet.play.game.time_called_after is not None


def align_clocks(now: Weekend) -> Weekend | None:
    """Returns the next weekend, if it wrote on any sheet."""
    games = {game.id: game for game in now.games.values() if _may_be_out_of_line(now, game)}
    has_written = False
    for loaded in with_sheets(games_with_ids(now.event_id, games)) if games else ():
        game = games[loaded.game.id]
        if entries := _entries_for(loaded, now.clocks.of_game(game.code), now.clocks.of_round(game.round_id)):
            write_on_loaded(loaded, require_draft().host, *entries)
            has_written = True
    return weekend_of(now.event_id) if has_written else None


def _may_be_out_of_line(now: Weekend, game: Game) -> bool:
    if game.state is not GameState.OPEN:
        return False
    differs = clock_ends_at(now.clocks.of_game(game.code)) != game.summary.ends_at
    return differs or _is_being_called(now.clocks.of_round(game.round_id))


def _is_being_called(round_: RoundClock) -> bool:
    return round_.called_by == require_draft().key


def _entries_for(loaded: GameSheet, wanted: Clock | None, round_: RoundClock) -> list[NewEntry]:
    sheet = loaded.sheet
    ends_at = clock_ends_at(hosted_part(sheet).clock)
    if is_time_called(sheet):
        # A clock with time left would lift the call. So this one can only lose the minutes that it left unused.
        is_cut_short = _is_being_called(round_) and (ends_at is None or (round_.ends_at or 0) < ends_at)
        return [clock_entry(round_.with_extra(0))] if is_cut_short else []
    entries = [] if clock_ends_at(wanted) == ends_at else [clock_entry(wanted)]
    must_stop = round_.called_by and has_run_out(wanted, now_ms()) and not sheet.play.result.outcome
    is_on_paper = not (loaded.game.claimed_at or sheet.play.game.hands)  # A call would leave it level at 0.
    return [*entries, new_entry(EntryKind.CALL_TIME)] if must_stop and not is_on_paper else entries
