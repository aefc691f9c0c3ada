"""Taking a team out, and recording a step of conduct. The forfeits that follow are aligning.py's work."""

from sheets.common.errors import require_confirmation
from sheets.common.now import now_ms
from sheets.desk.events import seating
from sheets.desk.events.draft import decide
from sheets.desk.events.games import sheet_of, title_of
from sheets.desk.events.people import person_called, player_called
from sheets.desk.events.undoing import undo
from sheets.desk.events.weekends import game_of, weekend_of
from sheets.desk.tournaments import champions, substitutes
from sheets.ledger.rulings import MAX_WORDS
from sheets.rules.gamefile import MAX_NAME
from sheets.rules.reading import InvalidError, read_text
from sheets.store.event_models import ScheduledGame
from sheets.store.tournament_models import DecisionRow
from sheets.weekend.deeds import Conduct, Exclude, Leave
from sheets.weekend.people import Person, person_of
from sheets.weekend.seating import conduct_warnings
from sheets.weekend.state import Team
from sheets.weekend.vocabulary import ConductStep, Exit


def take_out(team: Team, host: str, why: Exit, reason: str) -> None:
    """A ban reaches all that its two players are in. Only a disqualification takes away a place that it has won."""
    tournament = team.tournament
    read_text(reason, "The reason", MAX_WORDS)
    if why is Exit.BARRED:
        for player in team.players:
            record_step(tournament.event_id, host, person_of(player), ConductStep.BARRED, reason)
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


def record_step(
    event_id: int,
    host: str,
    person: Person,
    step: ConductStep,
    reason: str,
    *,
    substitute: str = "",
    confirmation: str = "",
) -> list[str]:
    """A removal or a ban takes the person out of all that they are in, or puts the `substitute` in their place.

    Returns what happened to their seats, as sentences.
    """
    if step is ConductStep.REINSTATED and person.identity not in weekend_of(event_id).barred:
        raise InvalidError(f"{person.name} is not barred, so there is no ban to lift.")
    happened = []
    if step in (ConductStep.REMOVED, ConductStep.BARRED):
        happened = _exclude(event_id, host, person, Exit(step), substitute, confirmation)
    elif step is ConductStep.OUT:
        happened = [
            text for game in seating.games_in_play_with(event_id, person) for text in _send_out(game, host, person)
        ]
    elif step is ConductStep.REINSTATED:
        happened = ["A team that the ban took out stays out. To bring it back, strike the ban out instead."]
    if substitute and step not in (ConductStep.REMOVED, ConductStep.BARRED):
        happened.append(f"{substitute} was not seated: do that on the game's page.")
    name = read_text(person.name, "The player's name", MAX_NAME)
    decide(Conduct(name=name, player=person.number, step=step, reason=read_text(reason, "What happened", MAX_WORDS)))
    return happened


def _exclude(event_id: int, host: str, person: Person, why: Exit, substitute: str, confirmation: str) -> list[str]:
    weekend = weekend_of(event_id)
    games = seating.games_in_play_with(event_id, person)
    unfinished = [tournament for tournament in weekend.tournaments.values() if not tournament.finished]
    theirs = [team for tournament in unfinished for team in tournament.teams.values() if person.player in team.players]
    # One that is out already stays out, even if that is undone.
    teams = [team for team in theirs if team.is_still_in or team.out]
    drawn = [match.tournament.number for game in games if (match := game_of(game).match)]
    new = None
    warnings = []
    if substitute and (teams or games):
        new = person_of(player_called(event_id, substitute)) if teams or drawn else person_called(event_id, substitute)
        takes_a_seat = any(not seating.seat_of(game, new) for game in games)
        warnings = (
            seating.seating_warnings(event_id, [new]) if takes_a_seat else conduct_warnings(weekend, [new], now_ms())
        )
    for team in teams:
        assert person.player
        leaving: int | None = team.id
        if new and new.player and team.is_still_in:
            substitutes.put_in_team(team, host, person.player, new.player)
            leaving = None
        elif champions.is_substitute(person.player, team):
            champions.give_up_place(team)
        decide(Exclude(tournament=team.tournament.number, player=person.player.number, team=leaving, why=why))
    for number in set(drawn).difference(team.tournament.number for team in teams):
        decide(Exclude(tournament=number, player=person.number or 0, team=None, why=why))
    happened = [text for game in games for text in _unseat(game, host, person, new)]
    require_confirmation(warnings, confirmation)  # Last, so that nobody is asked about what is then refused.
    if not (teams or games):
        return [f"{person.name} is in no tournament or game just now, so no team or seat has changed."]
    return happened


def _unseat(game: ScheduledGame, host: str, person: Person, new: Person | None) -> list[str]:
    """For a seat that does not come with a team: one in a typed game, or a substitute's."""
    seat = seating.seat_of(game, person)
    title = title_of(game)
    if seat is None or not seating.holds_seat(game, seat, person):
        return [f"{person.name} cannot have a seat again in {title}."]
    if new:
        substitutes.give_seat(game, host, seat, new)
        return [f"{new.name} takes the seat of {person.name} in {title}."]
    sheet = sheet_of(game)
    absence = seating.absence_in(sheet, seat)
    if absence and absence.substitute and seating.owner_of(sheet, seat) not in seating.gone_for_good(game):
        seating.empty_seat(game, host, seat)
        return [f"{person.name} has left {title}, which needs another substitute."]
    return []


def _send_out(game: ScheduledGame, host: str, person: Person) -> list[str]:
    seat = seating.seat_of(game, person)
    title = title_of(game)
    if seat is None or not seating.holds_seat(game, seat, person):
        return []
    if seating.is_partner_away(sheet_of(game), seat):
        return [f"{person.name} is not marked as away from {title}, because their partner already is."]
    seating.empty_seat(game, host, seat)
    return [f"{person.name} is marked as away from {title}, which needs a substitute."]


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
