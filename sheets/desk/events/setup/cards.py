"""What a phone can do with a table's card, or with the code on a game's paper sheet."""

from dataclasses import dataclass

from sheets.common.errors import RefusedError
from sheets.common.now import now_ms
from sheets.desk.events.games import GameSheet, hosted_part, with_sheets
from sheets.desk.events.schedule import move_game, release
from sheets.desk.events.told import told_to
from sheets.ledger.absences import seated
from sheets.rules.seats import TEAMS
from sheets.rules.words import team_name
from sheets.store.database import db
from sheets.store.event_models import ScheduledGame, Table
from sheets.store.log import read_log
from sheets.store.models import KeyRow
from sheets.store.queries.decisions import last_link
from sheets.store.queries.events import table_with_code
from sheets.store.queries.games import game_with_code, game_with_sheet, open_games
from sheets.store.queries.rows import get_row
from sheets.store.site_values import note_room_changed
from sheets.sync.allowances import FOR_A_SHEET_OFF_THE_BOARD
from sheets.sync.keys import find_key, grant_key, require_key
from sheets.sync.writers import Amount
from sheets.weekend.vocabulary import GameState

MAX_TIMES_GIVEN_BACK = 5


@dataclass(frozen=True, kw_only=True)
class Offer:
    game: int
    round: str
    teams: list[str]
    """The players' names."""
    titles: list[str | None]
    """The teams' own names, where they have them."""
    placed_here: bool
    """It has its table already."""


@dataclass(frozen=True, kw_only=True)
class TableOffers:
    """The games that a scan of a table's card, or of a paper sheet, lists."""

    event: str
    table: int | None
    """None for a paper sheet whose game has no table yet."""
    waiting: list[Offer]
    playing: list[Offer]
    """Claimed at this table, and not yet turned in."""


def offers_at(code: str) -> TableOffers:
    table = _table(code)
    games = with_sheets(open_games(table.event_id))
    link = last_link()
    waiting = [loaded for loaded in games if _is_waiting(loaded, table)]
    waiting.sort(key=lambda loaded: loaded.game.table_id is None)  # One that a host put here comes first.
    return TableOffers(
        event=table.event.name,
        table=table.number,
        waiting=[_offer(loaded, link) for loaded in waiting],
        playing=[_offer(loaded, link) for loaded in games if _is_playing(loaded, table)],
    )


def claim(key: str, code: str, game_id: int, phone: str, waiting: bool) -> KeyRow:
    """The first claim of a waiting game wins. For a game in play here, the key can only ask for the pen."""
    if grant := find_key(key):
        return grant
    table = _table(code)
    game = get_row(ScheduledGame, game_id)
    [loaded] = with_sheets([game])
    on_offer = _is_waiting(loaded, table) if waiting else _is_playing(loaded, table)
    if not on_offer:
        where = f"table {game.table.number}" if game.table else "another table"
        raise RefusedError("taken", f"That game has already been taken, at {where}. If that is wrong, tell a host.")
    if not waiting:
        return grant_key(key, game.sheet_id, asking_phone=phone)
    game.table = table
    return _take(key, game)


def game_of_paper(code: str) -> ScheduledGame:
    game = game_with_code(code)
    if game is None:
        raise RefusedError("unknown", "No game has that sheet's code. Ask a host, or scan the card on your table.")
    return game


def offers_on_paper(code: str) -> TableOffers:
    """Only the sheet's own game is listed, and only while a card would list it."""
    [loaded] = with_sheets([game_of_paper(code)])
    game = loaded.game
    offer = _offer(loaded, last_link())
    return TableOffers(
        event=game.event.name,
        table=game.table.number if game.table else None,
        waiting=[offer] if _is_free(loaded) else [],
        playing=[offer] if game.state is GameState.OPEN and _is_in_use(loaded) else [],
    )


def claim_from_paper(key: str, code: str, game_id: int, phone: str, waiting: bool, table_number: int | None) -> KeyRow:
    """As `claim`, for the sheet's own game. If that has no table yet, the phone may say where it is."""
    if grant := find_key(key):
        return grant
    offers = offers_on_paper(code)
    if game_id not in [offer.game for offer in (offers.waiting if waiting else offers.playing)]:
        raise RefusedError("taken", "That game has already been taken, or is over. If that is wrong, tell a host.")
    game = game_of_paper(code)
    if not waiting:
        return grant_key(key, game.sheet_id, asking_phone=phone)
    if game.table is None:
        move_game(game, table_number)
    return _take(key, game)


def _take(key: str, game: ScheduledGame) -> KeyRow:
    game.claimed_at = now_ms()
    note_room_changed()
    return grant_key(key, game.sheet_id)


def give_back(key: str) -> None:
    """For a table that claimed the wrong game. Each time leaves a sheet behind, so both are limited."""
    game = game_with_sheet(require_key(key).sheet_id)
    if game is None:
        return
    left_behind = read_log(db.session.connection(), game.sheet_id)
    is_large = Amount(entries=len(left_behind.entries), size=left_behind.size).exceeds(FOR_A_SHEET_OFF_THE_BOARD)
    if is_large or game.times_given_back >= MAX_TIMES_GIVEN_BACK:
        raise RefusedError("refused", "This game has been changed too often to give back. A host can release it.")
    release(game, "The table")
    game.times_given_back += 1
    note_room_changed()


def _table(code: str) -> Table:
    table = table_with_code(code)
    if table is None:
        raise RefusedError("unknown", "No table has that code. If the card is right, ask a host for a new one.")
    return table


def _is_free(loaded: GameSheet) -> bool:
    game = loaded.game
    return game.state is GameState.OPEN and game.claimed_at is None and not loaded.sheet.play.result.outcome


def _is_in_use(loaded: GameSheet) -> bool:
    return loaded.game.claimed_at is not None and not hosted_part(loaded.sheet).turned_in


def _is_waiting(loaded: GameSheet, table: Table) -> bool:
    game = loaded.game
    return _is_free(loaded) and game.event_id == table.event_id and game.table_id in (None, table.id)


def _is_playing(loaded: GameSheet, table: Table) -> bool:
    return _is_in_use(loaded) and loaded.game.table_id == table.id


def _offer(loaded: GameSheet, link: str | None) -> Offer:
    setup = seated(loaded.sheet)
    game = loaded.game
    return Offer(
        game=game.id,
        round=game.round,
        teams=[team_name(setup, team) for team in TEAMS],
        titles=told_to(game.event_id, game.code, link).titles,
        placed_here=game.table_id is not None,
    )
