"""Taking a team out, and recording a step of conduct. The forfeits and seats that follow are aligning.py's work."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from sheets.desk.events import seating
from sheets.desk.events.draft import decide
from sheets.desk.events.people import person_called, player_called
from sheets.desk.events.undoing import undo
from sheets.desk.events.weekends import weekend_of
from sheets.desk.tournaments import champions, substitutes
from sheets.ledger.rulings import MAX_WORDS
from sheets.rules.gamefile import MAX_NAME
from sheets.rules.reading import InvalidError, read_text
from sheets.store.tournament_models import DecisionRow
from sheets.weekend.changes import title_of
from sheets.weekend.deeds import Conduct, Exclude, Leave
from sheets.weekend.people import Person, person_of
from sheets.weekend.state import Team
from sheets.weekend.vocabulary import ConductStep, Exit


def take_out(team: Team, why: Exit, reason: str) -> None:
    """A ban reaches all that its two players are in. Only a disqualification takes away a place that it has won."""
    tournament = team.tournament
    read_text(reason, "The reason", MAX_WORDS)
    if why is Exit.BARRED:
        for player in team.players:
            record_step(tournament.event_id, person_of(player), ConductStep.BARRED, reason)
        return
    if team.out:
        raise InvalidError(f"{team.name} are already out of {tournament.name}.")
    if team.finish and why is not Exit.DISQUALIFIED:
        raise InvalidError(
            f"{tournament.name} is over, so {team.name} keep their place in it. "
            "If they will not play among the champions, say so under Champions."
        )
    if why is Exit.DISQUALIFIED:
        match = team.match_in_play
        game = match.game if match else None
        for person in game.seated(game.side_of(team.id)) if game else map(person_of, team.players):
            decide(Conduct(name=person.name, player=person.number, step=ConductStep.DISQUALIFIED, reason=reason))
    champions.give_up_place(team)
    decide(Leave(tournament=tournament.number, team=team.id, why=why))


@dataclass(kw_only=True)
class Recorded:
    notes: list[str] = field(default_factory=list)
    """Sentences on what a host might expect to follow, and does not."""
    to_confirm: list[str] = field(default_factory=list)


def record_step(event_id: int, person: Person, step: ConductStep, reason: str, substitute: str = "") -> Recorded:
    """A removal or a ban takes the person out of all that they are in, or puts the `substitute` in their place."""
    recorded = Recorded()
    new = None
    if step in (ConductStep.REMOVED, ConductStep.BARRED):
        new = _exclude(event_id, person, Exit(step), substitute, recorded)
    else:
        recorded.notes += _notes_on(event_id, person, step)
        if substitute:
            recorded.notes.append(f"{substitute} was not seated: do that on the game's page.")
    decide(
        Conduct(
            name=read_text(person.name, "The player's name", MAX_NAME),
            player=person.number,
            step=step,
            reason=read_text(reason, "What happened", MAX_WORDS),
            substitute=(new.name, new.number) if new else None,
        )
    )
    return recorded


def _notes_on(event_id: int, person: Person, step: ConductStep) -> Iterator[str]:
    if step is ConductStep.REINSTATED:
        if person.identity not in weekend_of(event_id).barred:
            raise InvalidError(f"{person.name} is not barred, so there is no ban to lift.")
        yield "If the ban took a team out, it stays out. To bring it back, strike the ban out instead."
    for game in seating.games_in_play_with(event_id, person) if step is ConductStep.OUT else ():
        if (seat := game.seat_of(person)) and game.summary.is_partner_away(seat):
            yield f"{person.name} is not marked as away from {title_of(game)}, because their partner already is."


def _exclude(event_id: int, person: Person, why: Exit, substitute: str, recorded: Recorded) -> Person | None:
    """Returns whoever takes their place."""
    weekend = weekend_of(event_id)
    games = seating.games_in_play_with(event_id, person)
    unfinished = [tournament for tournament in weekend.tournaments.values() if not tournament.finished]
    theirs = [team for tournament in unfinished for team in tournament.teams.values() if person.player in team.players]
    # One that is out already stays out, even if that is undone.
    teams = [team for team in theirs if team.is_still_in or team.out]
    drawn = [game.match.tournament.number for game in games if game.match]
    new = None
    if not (teams or games):
        recorded.notes.append(f"{person.name} is in no tournament or game just now, so no team or seat has changed.")
    elif substitute:
        new = person_of(player_called(event_id, substitute)) if teams or drawn else person_called(event_id, substitute)
        recorded.to_confirm += seating.warnings_before_seating(event_id, new, games)
    for team in teams:
        assert person.player
        leaving: int | None = team.id
        if new and new.player and team.is_still_in:
            substitutes.put_in_team(team, person.player, new.player)
            leaving = None
        elif champions.is_substitute(person.player, team):
            champions.give_up_place(team)
        decide(Exclude(tournament=team.tournament.number, player=person.player.number, team=leaving, why=why))
    for number in set(drawn).difference(team.tournament.number for team in teams):
        decide(Exclude(tournament=number, player=person.number or 0, team=None, why=why))
    return new


def strike_out(row: DecisionRow, host: str, because: str) -> list[str]:
    """Undoes a decision, and keeps its records of conduct to be read. Returns what a host must be told first."""
    records = [record for record in weekend_of(row.event_id).conduct if record.decision.key == row.key]
    warnings = undo(row, host)
    for record in records:
        struck = {
            "because": read_text(because, "Why it is struck out", MAX_WORDS),
            "host": record.host,
            "at": record.at,
        }
        decide(Conduct(**{**vars(record.deed), "struck": struck}))
    return warnings
