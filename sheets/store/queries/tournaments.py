"""Tournaments, their rounds and matches, and who sat in them."""

from sqlalchemy import ColumnElement, Select, delete, func, select
from sqlalchemy.orm import contains_eager, selectinload

from sheets.store.database import db
from sheets.store.event_models import Event, ScheduledGame
from sheets.store.models import EntryRow
from sheets.store.tournament_models import (
    Appearance,
    Match,
    Player,
    Round,
    Seating,
    TeamRow,
    Tournament,
    TournamentNote,
)
from sheets.store.vocabulary import GameState, PlayerOutcome


def _of_event(event_id: int, *conditions: ColumnElement[bool]) -> Select[Tournament]:
    return select(Tournament).where(Tournament.event_id == event_id, *conditions).order_by(Tournament.id)


def tournaments_of(event_id: int) -> list[Tournament]:
    return list(db.session.scalars(_of_event(event_id)))


def running_tournaments(event_id: int) -> list[Tournament]:
    """Published and not finished, with their whole draws loaded."""
    running = _of_event(event_id, Tournament.published.is_(True), Tournament.finished.is_(False))
    draws = (selectinload(Tournament.teams), selectinload(Tournament.rounds), selectinload(Tournament.matches))
    return list(db.session.scalars(running.options(*draws)))


def teams_of_event(event_id: int) -> list[TeamRow]:
    """The latest tournament's come first."""
    teams = select(TeamRow).join(TeamRow.tournament).options(contains_eager(TeamRow.tournament))
    return list(db.session.scalars(teams.where(Tournament.event_id == event_id).order_by(TeamRow.id.desc())))


def champions_of(event_id: int) -> Tournament | None:
    return db.session.scalar(_of_event(event_id, Tournament.of_champions.is_(True)))


def rounds_due(event_id: int) -> list[Round]:
    """Announced, with games still to publish. The soonest comes first."""
    rounds = select(Round).join(Round.tournament).options(contains_eager(Round.tournament))
    due = rounds.where(Tournament.event_id == event_id, Round.ready > 0, Round.starts_at.is_not(None))
    return list(db.session.scalars(due.order_by(Round.starts_at)))


def tournaments_with_open_games(event_id: int) -> set[int]:
    """Their ids."""
    ids = select(Match.tournament_id).join(Match.game).distinct()
    return set(db.session.scalars(ids.where(ScheduledGame.event_id == event_id, ScheduledGame.state == GameState.OPEN)))


def match_of(game_id: int) -> Match | None:
    return db.session.scalar(select(Match).where(Match.game_id == game_id))


def games_credited_otherwise(event_id: int) -> set[int]:
    """The ids of games whose draw holds a result from before their sheet was reopened or corrected."""
    changed = Match.overturned | Match.stands_despite.is_not(None) | (ScheduledGame.state != GameState.ACCEPTED)
    games = select(ScheduledGame.id).join(Match, Match.game_id == ScheduledGame.id)
    return set(db.session.scalars(games.where(ScheduledGame.event_id == event_id, Match.decided, changed)))


def overturned_matches(event_id: int) -> list[Match]:
    matches = select(Match).join(Match.tournament).options(contains_eager(Match.tournament))
    overturned = matches.where(Tournament.event_id == event_id, Match.overturned.is_(True))
    return list(db.session.scalars(overturned.order_by(Match.id)))


def matches_with_late_differences(tournament: Tournament) -> list[Match]:
    matches = select(Match).join(Match.game).where(Match.tournament_id == tournament.id)
    return list(db.session.scalars(matches.where(ScheduledGame.has_late_differences).order_by(Match.number)))


def teams_of(match: Match) -> list[TeamRow]:
    """Of a match that has a game: the first team, then the second."""
    return [db.session.get_one(TeamRow, team_id) for team_id in (match.first_id, match.second_id)]


def placed_teams(event_id: int | None = None) -> list[TeamRow]:
    """Winners and runners-up, of one event or of all that are not put away. The latest and its champions lead."""
    placed = (
        select(TeamRow)
        .join(TeamRow.tournament)
        .join(Tournament.event)
        .options(contains_eager(TeamRow.tournament).contains_eager(Tournament.event))
        .where(TeamRow.finish.is_not(None))
        .order_by(Event.starts_on.desc(), Event.id.desc())
        .order_by(Tournament.of_champions.desc(), Tournament.id, TeamRow.finish)
    )
    return list(db.session.scalars(placed.where(Event.id == event_id if event_id else ~Event.put_away)))


def last_played_at(tournament: Tournament) -> int:
    """When the sheet of its last game was last written on, which for a finished one is when that was accepted."""
    games = select(ScheduledGame.sheet_id).join(Match).where(Match.tournament_id == tournament.id)
    last_sheet = games.order_by(Match.number.desc()).limit(1).scalar_subquery()
    return db.session.scalar(select(func.max(EntryRow.received_at)).where(EntryRow.sheet_id == last_sheet)) or 0


def matches_played_by(player: Player) -> list[tuple[Match, int]]:
    """The decided matches that a player sat in, each with the id of their team. The latest comes first."""
    same_seat = (Seating.match_id == Appearance.match_id) & (Seating.player_id == Appearance.player_id)
    played = (
        select(Match, Seating.team_id)
        .join(Appearance, Appearance.match_id == Match.id)
        .join(Seating, same_seat)
        .where(Appearance.player_id == player.id)
        .order_by(Match.game_id.desc())
    )
    # A player whose name was respelt has a seating for each spelling.
    return [(match, team_id) for match, team_id in db.session.execute(played).unique()]


def seatings_of(match: Match) -> dict[str, Seating]:
    """By the name on the sheet."""
    seatings = db.session.scalars(select(Seating).where(Seating.match_id == match.id))
    return {seating.name: seating for seating in seatings}


def delete_seatings(match: Match) -> None:
    db.session.execute(delete(Seating).where(Seating.match_id == match.id))


def delete_appearances(match: Match) -> None:
    db.session.execute(delete(Appearance).where(Appearance.match_id == match.id))


def bye_appearances(tournament: Tournament) -> list[Appearance]:
    theirs = select(Appearance).join(Match).where(Match.tournament_id == tournament.id)
    return list(db.session.scalars(theirs.where(Appearance.outcome == PlayerOutcome.BYE)))


def delete_byes(match: Match) -> None:
    db.session.execute(
        delete(Appearance).where(Appearance.match_id == match.id, Appearance.outcome == PlayerOutcome.BYE)
    )


def notes_of(tournament: Tournament) -> list[TournamentNote]:
    notes = select(TournamentNote).where(TournamentNote.tournament_id == tournament.id)
    return list(db.session.scalars(notes.order_by(TournamentNote.id)))


def credited_players(tournament: Tournament) -> list[tuple[int, int | None, Player]]:
    """Who ended each decided match or had its bye, as the match's id, the team's id (None in a bye), and player."""
    same_seat = (Seating.match_id == Appearance.match_id) & (Seating.player_id == Appearance.player_id)
    credited = (
        select(Appearance.match_id, Seating.team_id, Player)
        .select_from(Appearance)
        .join(Match, Match.id == Appearance.match_id)
        .join(Player, Player.id == Appearance.player_id)
        .outerjoin(Seating, same_seat)
        .where(Match.tournament_id == tournament.id, Appearance.outcome != PlayerOutcome.PART)
    )
    return [(match_id, team_id, player) for match_id, team_id, player in db.session.execute(credited)]
