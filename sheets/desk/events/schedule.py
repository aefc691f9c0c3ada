"""Setting up an event's games, and saying where each is played."""

from collections.abc import Mapping, Sequence

from sheets.common.codes import new_code
from sheets.common.errors import require_confirmation
from sheets.common.now import now_ms
from sheets.desk.events.clock import clock_of
from sheets.desk.events.details import rules_of_event
from sheets.desk.events.draft import decide
from sheets.desk.events.games import NewEntry, entry_from, hosted_part, new_entry, sheet_of, start_sheets
from sheets.desk.events.people import person_called
from sheets.desk.events.seating import seating_warnings
from sheets.desk.events.sheet_clocks import clock_entry
from sheets.desk.events.weekends import game_of, weekend_of
from sheets.ledger.absences import away_now
from sheets.ledger.sheet import Sheet
from sheets.ledger.vocabulary import EntryKind
from sheets.rules.gamefile import write_setup
from sheets.rules.reading import InvalidError
from sheets.rules.settings import Rules, write_rules
from sheets.store.database import db
from sheets.store.event_models import Event, RoundOfPlay, ScheduledGame
from sheets.store.queries.disputes import disputes_of_game
from sheets.store.queries.events import table_numbered
from sheets.store.queries.games import games_with_ids, open_round_named
from sheets.sync.reseating import entries_of_absences
from sheets.weekend.deeds import Names, Schedule, Tell, Withdraw
from sheets.weekend.vocabulary import GameState

Foursome = Sequence[str]
"""One team's two names, then the other's."""


def set_up_games(
    event: Event, host: str, round_name: str, foursomes: Sequence[Foursome], confirmation: str = ""
) -> list[ScheduledGame]:
    """Games that belong to no tournament."""
    names = [name for foursome in foursomes for name in foursome]
    people = {name: person_called(event.id, name) for name in names}
    for foursome in foursomes:
        if len({people[name].identity for name in foursome}) < len(foursome):
            advice = "If two players share a name, add an initial to one."
            raise InvalidError(f"One person is in a game twice: {', '.join(foursome)}. {advice}")
    require_confirmation(seating_warnings(event.id, [people[name] for name in names]), confirmation)
    typed = [
        game.id
        for game in weekend_of(event.id).games.values()
        if not game.published and game.state is not GameState.UNDONE
    ]
    last_number = max((game.number for game in games_with_ids(event.id, typed)), default=0)
    # A sheet is public, so a player is on it by the name shown, however they were typed.
    shown = {number: [people[name].name for name in four] for number, four in enumerate(foursomes, last_number + 1)}
    round_ = round_to_join(event, round_name, open_round_named(event.id, round_name))
    games = add_games(event, host, round_, rules_of_event(event), shown)
    for game, foursome in zip(games, foursomes, strict=True):
        numbers = {people[name].name: people[name].number for name in foursome}
        decide(Schedule(game=game.code), Names(game=game.code, players=numbers))
    return games


def round_to_join(event: Event, name: str, earlier: RoundOfPlay | None) -> RoundOfPlay:
    """Late games join the earlier ones and their clock, unless that time is over. Then they start a fresh round."""
    if earlier and not clock_of(earlier).is_over(now_ms()):
        return earlier
    fresh = RoundOfPlay(event_id=event.id, name=name)
    db.session.add(fresh)
    return fresh


def add_games(
    event: Event, host: str, round_: RoundOfPlay, rules: Rules, foursomes: Mapping[int, Foursome]
) -> list[ScheduledGame]:
    """Makes a game and its sheet for each foursome, by its number. The caller says what the games are for."""
    beginnings = []
    for names in foursomes.values():
        players = dict(zip(("N", "S", "E", "W"), names, strict=True))
        start = new_entry(EntryKind.START, rules=write_rules(rules), players=players, first_dealer="N")
        beginnings.append([start, hosted_entry(event, round_.name)])
    games = [
        ScheduledGame(
            event_id=event.id,
            number=number,
            code=new_code(),
            round=round_.name,
            round_of_play=round_,
            sheet_id=sheet_id,
        )
        for number, sheet_id in zip(foursomes, start_sheets(host, beginnings), strict=True)
    ]
    event.games_made_at = now_ms()
    db.session.add_all(games)
    db.session.flush()
    return games


def hosted_entry(event: Event, round_name: str) -> NewEntry:
    """Makes the entry by which a sheet is part of a round."""
    return new_entry(EntryKind.HOSTED, event=event.name, round=round_name, zone=event.zone)


def move_game(game: ScheduledGame, table_number: int | None) -> None:
    """With no number, the game may be played at any table."""
    table = table_numbered(game.event_id, table_number) if table_number else None
    if table_number and table is None:
        raise InvalidError(f"This event has no table {table_number}.")
    game.table = table


def set_kibitzers(game: ScheduledGame, allowed: bool) -> None:
    game.no_kibitzers = not allowed


def may_release(game: ScheduledGame, sheet: Sheet) -> bool:
    return game.claimed_at is not None and not sheet.play.game.hands


def release(game: ScheduledGame, by: str) -> None:
    """Frees a game for another table. It gets a fresh sheet, so the phone that had it can no longer write it."""
    sheet = sheet_of(game)
    hosted = hosted_part(sheet)
    if sheet.play.game.hands or hosted.rulings:
        raise InvalidError("This game is under way, so it cannot be released. A host can correct its names instead.")
    joining = [hosted_entry(game.event, game.round)]
    # A table can give a game back, and then no decision follows to bring the fresh sheet into line.
    if clock := weekend_of(game.event_id).clocks.of_game(game.code):
        joining.append(clock_entry(clock))
    joining += map(entry_from, entries_of_absences(away_now(sheet)))
    start = new_entry(EntryKind.START, **write_setup(sheet.play.game.setup))
    [game.sheet_id] = start_sheets(by, [[start, *joining]])
    game.claimed_at = None
    game.table = None


def may_remove(game: ScheduledGame, sheet: Sheet) -> bool:
    return not (game.claimed_at or sheet.play.game.hands or game_of(game).published)


def remove_game(game: ScheduledGame) -> None:
    """For one set up by mistake."""
    if game_of(game).published:
        raise InvalidError("This game is part of a draw, so it stays. A team that does not come forfeits.")
    if not may_remove(game, sheet_of(game)) or disputes_of_game(game.id):
        raise InvalidError("This game has begun, or has a dispute, so it stays. A ruling can end it by forfeit.")
    decide(Withdraw(game=game.code, reason="It was set up by mistake."), Tell(game=game.code))
