"""What lists and exports need of a sheet. It is stored when a game closes, so that they need not replay it.

A stored summary bears the cursor that it was made at, and is used only while the sheet's log still ends there.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from sheets.desk.events.draft import THE_DESK
from sheets.ledger.absences import away_now, permanent_substitutes, seated
from sheets.ledger.fingerprint import fingerprint
from sheets.ledger.hosted import clock_ends_at
from sheets.ledger.sheet import Sheet, hosted_part
from sheets.ledger.signing import is_signed, statement_of
from sheets.rules.game import Game
from sheets.rules.gamefile import read_game, write_game
from sheets.rules.reading import InvalidError
from sheets.rules.seats import TEAMS, Seat, team_of
from sheets.rules.settings import MAX_HANDS
from sheets.store.database import db
from sheets.store.event_models import ScheduledGame
from sheets.store.queries.summaries import StoredSummary, current_facts, current_hands, replace_summaries
from sheets.weekend.inputs import Summary


@dataclass(frozen=True, kw_only=True)
class Hands:
    """A game for the rules to score, and who played it."""

    game: Game
    players_by_hand: Sequence[Mapping[Seat, str]]


def summary_of(sheet_id: str, sheet: Sheet) -> Summary:
    game = sheet.play.game
    result = sheet.play.result
    hosted = hosted_part(sheet)
    return Summary(
        began=game.setup.players,
        players=seated(sheet).players,
        sitting=_sitting_at(sheet),
        away=[absence.seat for absence in away_now(sheet)],
        permanent=permanent_substitutes(sheet),
        has_begun=bool(game.hands),
        ends_at=clock_ends_at(hosted.clock),
        figures=_figures_of(sheet),
        scores={team: result.tallies[team].score for team in TEAMS},
        winner=result.outcome.winner if result.outcome else None,
        ended_by=result.outcome.ended_by if result.outcome else None,
        ended_against=game.ended.loser if game.ended else "",
        is_imposed=bool(game.ended and hosted.certified and hosted.certified.host == THE_DESK),
        mended=[ruling.id for ruling in hosted.rulings if ruling.mended],
        signed=is_signed(sheet),
        accepted_at=hosted.accepted.at if hosted.accepted else None,
        fingerprint=fingerprint(sheet_id, statement_of(sheet.play)),
    )


def _sitting_at(sheet: Sheet) -> dict[Seat, str | None]:
    """After a table's Undo, the hand in play can be one from before a substitute's first."""
    empty = [absence.seat for absence in away_now(sheet) if not absence.substitute]
    return {seat: None if seat in empty else name for seat, name in seated(sheet, MAX_HANDS + 1).players.items()}


def _figures_of(sheet: Sheet) -> dict[str, list[int]]:
    figures: dict[str, list[int]] = {}
    for number, line in enumerate(sheet.play.result.lines, 1):
        for seat, name in seated(sheet, number).players.items():
            score = line.teams[team_of(seat)]
            nils = [nil for nil in score.nils if nil.seat == seat]
            more = (len(nils), sum(nil.made for nil in nils), score.bags, int(not score.made))
            figures[name] = [sum(pair) for pair in zip(figures.get(name, (0, 0, 0, 0)), more, strict=True)]
    return figures


@lru_cache(maxsize=10_000)
def read_summary(facts: str) -> Summary:
    return Summary(**json.loads(facts))


def hands_of(sheet: Sheet) -> Hands:
    game = sheet.play.game
    numbers = range(1, len(game.hands) + 1)
    return Hands(game=game, players_by_hand=[seated(sheet, number).players for number in numbers])


def as_stored(sheet_id: str, cursor: str, sheet: Sheet) -> StoredSummary:
    """`sheet` is what the log comes to at `cursor`."""
    hands = hands_of(sheet)
    return StoredSummary(
        sheet_id=sheet_id,
        cursor=cursor,
        facts=_as_json(vars(summary_of(sheet_id, sheet))),
        hands=_as_json({"game": write_game(hands.game), "players_by_hand": hands.players_by_hand}),
    )


def _as_json(value: Mapping[str, object]) -> str:
    return json.dumps(value, sort_keys=True, separators=(",", ":"))


def store_summary(sheet_id: str, cursor: str, sheet: Sheet) -> None:
    replace_summaries(db.session.connection(), [as_stored(sheet_id, cursor, sheet)])


def stored_summaries(games: Sequence[ScheduledGame]) -> dict[str, Summary]:
    """By sheet id. Any game that is left out has to be replayed."""
    stored = current_facts(_closed_sheet_ids(games))
    return {sheet_id: read_summary(facts) for sheet_id, facts in stored.items()}


def stored_hands(games: Sequence[ScheduledGame]) -> dict[str, Hands]:
    """By sheet id. Any game that is left out has to be replayed."""
    found = {}
    for sheet_id, text in current_hands(_closed_sheet_ids(games)).items():
        stored = json.loads(text)
        try:
            found[sheet_id] = Hands(game=read_game(stored["game"]), players_by_hand=stored["players_by_hand"])
        except InvalidError:
            continue  # Several rulings can add up to more points than a game file may hold.
    return found


def _closed_sheet_ids(games: Sequence[ScheduledGame]) -> list[str]:
    return [game.sheet_id for game in games if game.state.is_closed]
