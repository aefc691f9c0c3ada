"""What needs a host, most urgent first."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from sheets.desk.events.games import GameSheet, hosted_part, with_sheets
from sheets.ledger.absences import AWAY_MINUTES, away_now, seated
from sheets.ledger.orders import hand_in_question
from sheets.ledger.signing import unsigned_teams
from sheets.ledger.timing import minutes_unused
from sheets.presenters.tiles import Tile, last_heard, last_written, tile_of
from sheets.presenters.times import minutes_since
from sheets.rules.words import count_of, hand_name
from sheets.store.event_models import Dispute, Event
from sheets.store.queries.disputes import open_disputes
from sheets.store.vocabulary import KIND_NAMES, DisputeKind
from sheets.weekend.vocabulary import GameState

SILENT_MINUTES = 5
SLOW_MINUTES = 10


class NeedKind(StrEnum):
    """In order of urgency. Each value is also a class in the style sheet."""

    EMERGENCY = "emergency"
    RECALLED = "recalled"
    CALL = "call"
    DISPUTE = "dispute"
    CONFLICT = "conflict"
    PEN = "pen"
    TIME = "time"
    AWAY = "away"
    SILENT = "silent"
    SLOW = "slow"
    UNSIGNED = "unsigned"
    TURNED_IN = "turned-in"


@dataclass(frozen=True, kw_only=True)
class Need:
    kind: NeedKind
    text: str
    tile: Tile
    dispute: Dispute | None = None

    @property
    def key(self) -> str:
        """Tells it from the others on a board, from one drawing to the next."""
        if self.dispute:
            return f"dispute-{self.dispute.id}"
        words = "".join(letter for letter in self.text if letter.isalpha())
        return f"need-{self.tile.game.id}-{words}"

    @property
    def detail(self) -> str:
        teams, scores = self.tile.teams, self.tile.scores
        if self.dispute is None:
            return f"{teams[0]} {scores[0]}, {teams[1]} {scores[1]}"
        state = _state_of(self.dispute)
        # Two tournaments can each have a game of one number, so only a table says enough by itself.
        return state if self.tile.game.table else f"{teams[0]} against {teams[1]}: {state}"


def _state_of(dispute: Dispute) -> str:
    if dispute.answered_by:
        return f"{dispute.answered_by} has it"
    minutes = minutes_since(dispute.opened_at)
    return f"calling, {minutes} min" if minutes else "calling now"


def _place_in_queue(dispute: Dispute) -> tuple[bool, int, int]:
    """Puts first those that no host has taken, then those that have waited longest, then the earlier game."""
    return bool(dispute.answered_by), dispute.opened_at, dispute.game_id


def needs_of(
    event: Event, games: Sequence[GameSheet], tiles: Sequence[Tile], closed: Sequence[GameSheet]
) -> list[Need]:
    """`tiles` are those of `games`, in the same order. `closed` are recalled, or have late differences."""
    disputes = sorted(open_disputes(event.id), key=_place_in_queue)
    disputed = with_sheets([dispute.game for dispute in disputes])
    needs = [_dispute_need(dispute, tile_of(loaded)) for dispute, loaded in zip(disputes, disputed, strict=True)]
    for loaded, tile in zip(games, tiles, strict=True):
        needs += [Need(kind=kind, text=text, tile=tile) for kind, text in _sheet_needs(loaded)]
    needs += [_closed_need(loaded) for loaded in closed]
    urgency = list(NeedKind)
    return sorted(needs, key=lambda need: urgency.index(need.kind))


def _closed_need(loaded: GameSheet) -> Need:
    tile = tile_of(loaded)
    if loaded.game.state is GameState.RECALLED:
        return Need(kind=NeedKind.RECALLED, text="Withdrawn from the draw. Go and tell these players", tile=tile)
    return Need(kind=NeedKind.CONFLICT, text="Accepted, but a phone has since sent something else", tile=tile)


def _dispute_need(dispute: Dispute, tile: Tile) -> Need:
    kind = NeedKind.DISPUTE if dispute.answered_by else NeedKind.CALL
    if dispute.kind is DisputeKind.EMERGENCY:
        kind = NeedKind.EMERGENCY
    return Need(kind=kind, text=KIND_NAMES[dispute.kind], tile=tile, dispute=dispute)


def _sheet_needs(loaded: GameSheet) -> Iterator[tuple[NeedKind, str]]:
    sheet = loaded.sheet
    hosted = hosted_part(sheet)
    if sheet.conflicts:
        yield NeedKind.CONFLICT, f"{count_of(len(sheet.conflicts), 'difference')} to settle"
    if hosted.pen_asked_by:
        yield NeedKind.PEN, "Another phone asks to keep the score"
    if hosted.taken_over:
        yield NeedKind.PEN, "Another phone took over the score"
    if number := hand_in_question(sheet):
        yield NeedKind.TIME, f"{hand_name(sheet.play.game.setup, number)} was played after time was called"
    if sheet.play.game.time_called_after is not None and minutes_unused(sheet):
        yield NeedKind.TIME, "Called time early, and may play on"
    if sheet.play.result.outcome is None:
        yield from _playing_needs(loaded)
    elif hosted.turned_in:
        yield NeedKind.TURNED_IN, "Turned in"
    else:
        yield NeedKind.UNSIGNED, "Over, but not signed" if unsigned_teams(sheet) else "Signed, but not turned in"


def _playing_needs(loaded: GameSheet) -> Iterator[tuple[NeedKind, str]]:
    sheet = loaded.sheet
    for absence in away_now(sheet):
        away_for = minutes_since(absence.at)
        if not absence.substitute and away_for >= AWAY_MINUTES:
            yield NeedKind.AWAY, f"{seated(sheet).players[absence.seat]} has been away {away_for} min"
    heard = last_heard(loaded)
    if heard is None:
        return
    idle_for = minutes_since(max(last_written(sheet) or 0, loaded.game.claimed_at or 0))
    if minutes_since(heard) >= SILENT_MINUTES:
        yield NeedKind.SILENT, f"Not heard from for {minutes_since(heard)} min"
    elif idle_for >= SLOW_MINUTES:
        yield NeedKind.SLOW, f"Nothing written for {idle_for} min"
