"""Made-up events to measure with."""

import random
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date

from sheets.cli.sample.table import SampleTable
from sheets.cli.sample.weekend import SAMPLE_HOST, SampleRoom, accept, enter_and_draw, publish, sample_host
from sheets.common.now import now_ms
from sheets.desk.events import results, schedule
from sheets.desk.events.details import EventDetails, make_event
from sheets.desk.events.registration.roster_import import register_all
from sheets.desk.events.weekends import weekend_of
from sheets.desk.tournaments.setup import TournamentDetails
from sheets.draws.formats import FORMATS
from sheets.draws.plan import MAX_TEAMS
from sheets.ledger.vocabulary import EntryKind
from sheets.rules.registration import Registration
from sheets.rules.settings import MAX_HANDS, PRESETS
from sheets.store.database import db, writing
from sheets.store.event_models import Event, ScheduledGame
from sheets.store.log import append
from sheets.store.queries.rows import get_row
from sheets.sync.record import load_sheet
from sheets.weekend.seating import may_play
from sheets.weekend.state import Tournament

EVENT_ID = 1
ROUND = "Round 1"
LARGE_EVENT_GAMES = 835
_RULES = PRESETS["convention-8"]


@dataclass(kw_only=True)
class Sample:
    """What a benchmark must know of an event in order to use it through the routes."""

    password: str
    """The sample host's."""
    cards: list[str] = field(default_factory=list)
    """The codes on the tables."""
    open_games: list[int] = field(default_factory=list)
    tournament_id: int | None = None
    """The one being played."""
    players: list[str] = field(default_factory=list)
    """Those in that tournament."""


Recipe = Callable[[Sample], None]
"""Fills the database, and notes in the sample what it has made."""


def large_event(_sample: Sample) -> None:
    """835 accepted games, in fifteen tournaments."""
    room = SampleRoom(random.Random(1), tables=164)
    for _ in range(5):
        room.play_earlier_tournaments()  # A game for each table, and a mixer of three games.


def large_event_in_play(sample: Sample) -> None:
    """The same, with the first round of a 128-team knockout just published."""
    tournament = _full_tournament(sample, "single")
    sample.open_games = [game.id for game in publish(tournament, 1)]


def small_event_in_play(sample: Sample) -> None:
    """74 accepted games, and the first round of a knockout of 32 teams."""
    SampleRoom(random.Random(1), tables=71).play_earlier_tournaments()
    sample.open_games = [game.id for game in publish(_full_tournament(sample, "single", teams=32), 1)]


BASES: dict[Recipe, Recipe] = {large_event_in_play: large_event}
"""Recipes that go on from another's event."""


def double_elimination(sample: Sample) -> None:
    """128 teams, with three rounds played and the next just published."""
    chance = random.Random(1)
    event = _new_event(MAX_TEAMS // 2)
    with sample_host(event.id, "imported a list."):
        register_all(event, [Registration(name=f"Ace {number}") for number in range(2 * MAX_TEAMS)])
    tournament = _full_tournament(sample, "double")
    for number in (1, 2, 3):
        games = publish(tournament, number)
        for game, table in zip(games, event.tables, strict=False):
            script = SampleTable.at_card(chance, table.code, game.id, now_ms())
            _play_and_turn_in(script)
            script.send()
            accept(game)
    sample.open_games = [game.id for game in publish(tournament, 4)]


def huge_event(_sample: Sample) -> None:
    """5,000 accepted games. To make them quickly, the same fifty foursomes play the same games in every round."""
    chance = random.Random(1)
    event = _new_event(50)
    scripts: list[SampleTable] = []
    for number in range(1, 101):
        with sample_host(event.id, "set up a round, and accepted it."):
            games = schedule.set_up_games(event, SAMPLE_HOST, f"Round {number}", _foursomes(50))
            scripts = scripts or [_whole_game(chance, game) for game in games]
            for game, script in zip(games, scripts, strict=True):
                sheet, cursor = load_sheet(game.sheet_id)
                entries = [{**entry, "pen": sheet.pen} for entry in script.outbox]
                append(db.session.connection(), game.sheet_id, cursor, entries, now_ms(), None)
                results.accept(game, SAMPLE_HOST)


def one_round(size: int) -> Recipe:
    """A recipe for an event of so many tables, with a game set up for each."""

    def recipe(sample: Sample) -> None:
        event = _new_event(size)
        with sample_host(event.id, "set up a round."):
            sample.open_games = [game.id for game in schedule.set_up_games(event, SAMPLE_HOST, ROUND, _foursomes(size))]

    recipe.__name__ = f"round_of_{size}"
    return recipe


def _new_event(tables: int) -> Event:
    today = date.today()
    details = EventDetails(name="Sample", starts_on=today, ends_on=today, zone="UTC", rules=_RULES, tables=tables)
    with writing():
        return make_event(details)


def _foursomes(count: int) -> list[list[str]]:
    return [[f"{handle} {number}" for handle in ("Ace", "Deuce", "Trey", "Jack")] for number in range(count)]


def _full_tournament(sample: Sample, draw_format: str, teams: int = MAX_TEAMS) -> Tournament:
    players = sorted(may_play(weekend_of(EVENT_ID)), key=lambda player: player.number)[: 2 * teams]
    details = TournamentDetails(name="Main Draw", rules=_RULES, format=FORMATS[draw_format])
    tournament = enter_and_draw(get_row(Event, EVENT_ID), details, players, seed=1)
    sample.tournament_id = tournament.id
    sample.players = [player.name for player in players]
    return tournament


def _whole_game(chance: random.Random, game: ScheduledGame) -> SampleTable:
    sheet, _cursor = load_sheet(game.sheet_id)
    script = SampleTable(chance, now_ms(), sheet)
    _play_and_turn_in(script)
    return script


def _play_and_turn_in(script: SampleTable) -> None:
    script.play_hands(MAX_HANDS)
    script.sign("N")
    script.sign("W")
    script.write(EntryKind.TURN_IN)
