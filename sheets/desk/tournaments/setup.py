"""Making a tournament, changing its details, and removing it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import time

from sheets.common.names import folded
from sheets.desk.events.details import require_playable, rules_as_stored
from sheets.desk.events.weekends import get_tournament, weekend_of
from sheets.desk.tournaments.qualifying import closing_time
from sheets.draws.formats import DEFAULT_FORMAT, USUAL_ROUNDS, DrawFormat, Shape
from sheets.draws.knockout import SideGames
from sheets.ledger.fields import MAX_TIME
from sheets.rules.reading import InvalidError, read_number, read_text
from sheets.rules.settings import Rules, read_rules, write_rules
from sheets.store.database import db
from sheets.store.event_models import Event, RoundOfPlay
from sheets.store.queries.games import games_with_ids
from sheets.store.queries.rows import get_row
from sheets.store.tournament_models import TournamentRow
from sheets.weekend.state import Round, Tournament

_OF_THE_DRAW = ("form", "pools", "going_on", "consolation", "third_place", "qualifying_rounds", "open_until")
MAX_TOURNAMENT_NAME = 50
MAX_GIFT = 200


@dataclass(frozen=True, kw_only=True)
class TournamentDetails:
    name: str
    rules: Rules
    format: DrawFormat = DEFAULT_FORMAT
    random_partners: bool = False
    shape: Shape = field(default_factory=Shape)
    qualifying_rounds: int = USUAL_ROUNDS
    open_until: time | None = None
    later_rules: Mapping[str, object] = field(default_factory=dict)
    """The settings that differ in the playoff or the final."""
    break_minutes: int = 10
    begins_at: int | None = None
    winners_gift: str = ""
    runners_up_gift: str = ""

    @property
    def heeded_shape(self) -> Shape:
        """Without the parts that the format has no use for."""
        side_games = SideGames(
            consolation=self.format.has_consolation and self.shape.side_games.consolation,
            third_place=self.format.has_third_place and self.shape.side_games.third_place,
        )
        pools = self.shape.pools if self.format.has_pools else 1
        return Shape(
            pools=pools, going_on=self.shape.going_on if self.format.has_two_stages else 0, side_games=side_games
        )


def make_tournament(event: Event, details: TournamentDetails, of_champions: bool = False) -> Tournament:
    event.last_tournament_number = (event.last_tournament_number or 0) + 1
    row = TournamentRow(event_id=event.id, number=event.last_tournament_number, of_champions=of_champions)
    _write_details(row, details)
    db.session.add(row)
    db.session.flush()
    return get_tournament(row.id)


def change_tournament(tournament: Tournament, details: TournamentDetails) -> None:
    """Games already published keep their rules."""
    row = get_row(TournamentRow, tournament.id)
    _write_details(row, details)
    changed = {name for name in _OF_THE_DRAW if getattr(row, name) != getattr(tournament, name)}
    playoff_is_to_come = tournament.format.has_qualifying and not tournament.playoff_has_begun and "form" not in changed
    if changed and not playoff_is_to_come and (tournament.published or tournament.of_champions):
        raise InvalidError("The kind of draw cannot change once it is published, nor for the champions.")
    published = tournament.rounds_published
    if playoff_is_to_come and not tournament.format.is_open_play and details.qualifying_rounds < published:
        raise InvalidError(f"{published} rounds of qualifying are published already, and they all count.")
    if "open_until" in changed and tournament.published:
        row.closes_at = closing_time(tournament, row.open_until)
    for round_ in tournament.rounds.values() if row.name != tournament.name else ():
        for playing in rounds_of_play(round_):
            playing.name = f"{row.name}, {round_.title}"


def rounds_of_play(round_: Round) -> set[RoundOfPlay]:
    """There are several if some of its games were published after the others' clock had started."""
    ids = [match.game.id for match in round_.matches if match.game]
    return {game.round_of_play for game in games_with_ids(round_.tournament.event_id, ids)}


def _write_details(tournament: TournamentRow, details: TournamentDetails) -> None:
    name = read_text(details.name, "The name", MAX_TOURNAMENT_NAME)
    rules = rules_as_stored(details.rules)
    others = [other for other in weekend_of(tournament.event_id).tournaments.values() if other.id != tournament.id]
    if any(folded(other.name) == folded(name) for other in others):
        raise InvalidError(f"This event already has a tournament called {name}.")
    shape = details.heeded_shape
    details.format.check(shape)
    require_playable(read_rules({**write_rules(details.rules), **details.later_rules}))
    until = details.open_until if details.format.is_open_play else None
    if details.format.is_open_play and until is None:
        raise InvalidError("Say when open play begins no more games.")
    for gift in filter(None, (details.winners_gift, details.runners_up_gift)):
        read_text(gift, "A gift", MAX_GIFT)

    tournament.name = name
    tournament.rules = rules
    tournament.later_rules = json.dumps(details.later_rules) if details.later_rules else None
    tournament.form = details.format.key
    tournament.pools = shape.pools
    tournament.going_on = shape.going_on
    tournament.consolation = shape.side_games.consolation
    tournament.third_place = shape.side_games.third_place
    tournament.qualifying_rounds = details.qualifying_rounds if details.format.has_qualifying else 0
    tournament.open_until = None if until is None else 60 * until.hour + until.minute
    tournament.random_partners = details.random_partners
    tournament.begins_at = details.begins_at and read_number(details.begins_at, "The day", 0, MAX_TIME)
    tournament.break_minutes = details.break_minutes
    tournament.winners_gift = details.winners_gift
    tournament.runners_up_gift = details.runners_up_gift


def remove_tournament(tournament: Tournament) -> None:
    if tournament.published:
        raise InvalidError("This tournament is published, so it stays.")
    db.session.delete(get_row(TournamentRow, tournament.id))
