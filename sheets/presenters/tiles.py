"""A game in a few words, for the hosts' board and for lists."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from sheets.desk.events.games import GameSheet, fingerprint_of, hosted_part, with_sheets
from sheets.desk.events.summaries import stored_summaries, summary_of
from sheets.desk.events.weekends import game_of
from sheets.ledger.absences import seated
from sheets.ledger.hosted import clock_ends_at
from sheets.ledger.sheet import Sheet, current_number
from sheets.ledger.signing import is_signed
from sheets.presenters.times import minutes_since, time_left
from sheets.rules.seats import TEAMS
from sheets.rules.words import figure, hand_name, team_name
from sheets.store.event_models import ScheduledGame
from sheets.sync import presence
from sheets.weekend.inputs import Summary
from sheets.weekend.vocabulary import with_title

_IN_TOUCH = "In touch"
_JUST_NOW = "Heard just now"


@dataclass(frozen=True, kw_only=True)
class Tile:
    game: ScheduledGame
    place: str
    teams: list[str]
    players: Collection[str]
    scores: list[str]
    progress: str
    time_left: str
    heard: str
    ended_against: str = ""
    """As in a Summary."""
    is_on_paper: bool = False
    """No phone has it, and it has no result yet."""
    signed: bool
    """By both teams, or certified."""
    fingerprint: str | None
    """Once it is signed."""

    @property
    def is_quiet(self) -> bool:
        """Whether its phone has not been heard from for a minute or more."""
        return self.heard not in ("", _IN_TOUCH, _JUST_NOW)


def tiles_of(games: Sequence[ScheduledGame]) -> list[Tile]:
    """Closed games are not replayed."""
    summaries = stored_summaries(games)
    others = [game for game in games if game.sheet_id not in summaries]
    tiles = {loaded.game.id: tile_of(loaded) for loaded in with_sheets(others)}
    return [tiles.get(game.id) or closed_tile(game, summaries[game.sheet_id]) for game in games]


def closed_tile(game: ScheduledGame, summary: Summary) -> Tile:
    return Tile(
        game=game,
        place=_place(game, summary.over),
        teams=_with_titles(game, [summary.team_name(team) for team in TEAMS]),
        players=summary.players.values(),
        scores=[figure(summary.scores[team]) for team in TEAMS],
        progress="Accepted" if game.state.counts else "Withdrawn",
        time_left="",
        heard="",
        ended_against=summary.ended_against,
        signed=summary.signed,
        fingerprint=summary.fingerprint if summary.signed else None,
    )


def tile_of(loaded: GameSheet) -> Tile:
    sheet = loaded.sheet
    if loaded.game.state.is_closed:
        return closed_tile(loaded.game, summary_of(loaded.game.sheet_id, sheet))
    result = sheet.play.result
    signed = is_signed(sheet)
    setup = seated(sheet)
    return Tile(
        game=loaded.game,
        place=_place(loaded.game, result.outcome is not None),
        teams=_with_titles(loaded.game, [team_name(setup, team) for team in TEAMS]),
        players=setup.players.values(),
        scores=[figure(result.tallies[team].score) for team in TEAMS],
        progress=_progress(loaded, signed),
        time_left="" if result.outcome else _time_left(sheet),
        heard="" if signed else _heard(loaded),
        ended_against=ended.loser if (ended := sheet.play.game.ended) else "",
        is_on_paper=_is_on_paper(loaded),
        signed=signed,
        fingerprint=fingerprint_of(loaded.game, sheet) if signed else None,
    )


def last_written(sheet: Sheet) -> int | None:
    """Says when the table last wrote something that counted."""
    return next((entry["at"] for entry in reversed(sheet.log) if not (entry.get("host") or entry.get("held"))), None)


def last_heard(loaded: GameSheet) -> int | None:
    """None for a game that no phone has."""
    if loaded.game.claimed_at is None:
        return None
    polled = presence.last_polled(loaded.game.sheet_id, loaded.sheet.pen_phone)
    return max(polled, loaded.game.claimed_at, last_written(loaded.sheet) or 0)


def _place(game: ScheduledGame, over: bool) -> str:
    if game.table:
        return f"Table {game.table.number}"
    return "No table" if over else "No table yet"


def _is_on_paper(loaded: GameSheet) -> bool:
    game = loaded.game
    return game.claimed_at is None and game.state.counts and loaded.sheet.play.result.outcome is None


def _progress(loaded: GameSheet, signed: bool) -> str:
    play = loaded.sheet.play
    hosted = hosted_part(loaded.sheet)
    if not loaded.game.state.counts:
        return "Withdrawn"
    if hosted.turned_in:
        return "Turned in"
    if play.result.outcome:
        return "Signed" if signed else "Over, not signed"
    if _is_on_paper(loaded):
        return "On paper"
    if play.result.tied_at:
        return "Extra hand"
    hand = hand_name(play.game.setup, current_number(play))
    limit = play.game.setup.rules.hands
    return f"{hand} of {limit}" if limit else hand


def _time_left(sheet: Sheet) -> str:
    if sheet.play.game.time_called_after is not None:
        return "Time called"
    return time_left(clock_ends_at(hosted_part(sheet).clock))


def _heard(loaded: GameSheet) -> str:
    heard = last_heard(loaded)
    if heard is None:
        return ""
    if presence.in_touch(loaded.game.sheet_id, loaded.sheet.pen_phone):
        return _IN_TOUCH
    minutes = minutes_since(heard)
    return f"Heard {minutes} min ago" if minutes else _JUST_NOW


def _with_titles(game: ScheduledGame, teams: list[str]) -> list[str]:
    return list(map(with_title, game_of(game).titles, teams))
