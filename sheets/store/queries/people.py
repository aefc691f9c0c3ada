"""The roster, and records of conduct."""

from collections.abc import Sequence

from sqlalchemy import Connection, delete, exists, func, or_, select, union, update

from sheets.common.names import folded
from sheets.store.database import db
from sheets.store.event_models import ConductRecord, Event, ScheduledGame
from sheets.store.host_models import HostLogLine, Receipt
from sheets.store.queries.rows import add_rows
from sheets.store.tournament_models import (
    Appearance,
    Match,
    Player,
    Sanction,
    Seating,
    TeamRow,
    Tournament,
    TypedSeating,
)
from sheets.store.vocabulary import ConductStep, SanctionKind


def roster_of(event_id: int) -> list[Player]:
    """In the order of their names."""
    players = db.session.scalars(select(Player).where(Player.event_id == event_id).order_by(Player.number))
    return sorted(players, key=lambda player: folded(player.name))


def came_before(event_id: int) -> list[Player]:
    """Gives the latest record of each person from other events who is not on this roster."""
    here = select(Player.person).where(Player.event_id == event_id)
    elsewhere = select(Player).join(Event).where(Player.person.not_in(here))
    latest = {player.person: player for player in db.session.scalars(elsewhere.order_by(Event.starts_on, Player.id))}
    return sorted(latest.values(), key=lambda player: folded(player.name))


def records_of_person(person: str) -> list[Player]:
    """Gives their place on each event's roster, the latest first."""
    theirs = select(Player).join(Event).where(Player.person == person)
    return list(db.session.scalars(theirs.order_by(Event.starts_on.desc(), Player.id.desc())))


def replace_in_hosts_log(old: str, new: str) -> None:
    db.session.execute(update(HostLogLine).values(action=func.replace(HostLogLine.action, old, new)))
    db.session.execute(update(Receipt).values(notice=func.replace(Receipt.notice, old, new)))


def add_players(players: Sequence[Player]) -> None:
    """Stores new people's registrations. These objects do not join the session, and get no ids."""
    columns = ("event_id", "person", "number", "name", "nickname", "partner", "team", "guest", "listed", "shown_as")
    add_rows(Player, [{column: getattr(player, column) for column in columns} for player in players])


def newest_player(event_id: int) -> Player:
    newest_first = select(Player).where(Player.event_id == event_id).order_by(Player.number.desc())
    return db.session.scalars(newest_first.limit(1)).one()


def has_players(event_id: int) -> bool:
    return db.session.scalar(select(Player.id).where(Player.event_id == event_id).limit(1)) is not None


def teams_of_player(player: Player) -> list[TeamRow]:
    theirs = select(TeamRow).where(or_(TeamRow.one_id == player.id, TeamRow.two_id == player.id))
    return list(db.session.scalars(theirs.order_by(TeamRow.id)))


def has_had_a_place_in_a_draw(player: Player) -> bool:
    """In a game, or by a bye."""
    seated = exists().where(Seating.player_id == player.id)
    credited = exists().where(Appearance.player_id == player.id)
    return bool(db.session.scalar(select(or_(seated, credited))))


def forget_as_odd_player(player: Player) -> None:
    db.session.execute(update(Tournament).where(Tournament.odd_player_id == player.id).values(odd_player_id=None))


def players_by_name(game_ids: Sequence[int]) -> dict[int, dict[str, Player]]:
    """For each of these games, the player whom each name on its sheet stands for."""
    drawn = select(Match.game_id, Seating.name, Player).select_from(Seating).join(Match).join(Seating.player)
    typed = select(TypedSeating.game_id, TypedSeating.name, Player).join(Player)
    players: dict[int, dict[str, Player]] = {game_id: {} for game_id in game_ids}
    for query in (drawn.where(Match.game_id.in_(game_ids)), typed.where(TypedSeating.game_id.in_(game_ids))):
        for game_id, name, player in db.session.execute(query):
            assert game_id
            players[game_id][name] = player
    return players


def typed_names(event_id: int) -> set[tuple[int, str]]:
    """In games of no draw, each name that stands for a player, after its game's id."""
    names = select(TypedSeating.game_id, TypedSeating.name).join(Player).where(Player.event_id == event_id)
    return {(row.game_id, row.name) for row in db.session.execute(names)}


def delete_typed_seatings(game_id: int) -> None:
    db.session.execute(delete(TypedSeating).where(TypedSeating.game_id == game_id))


def conduct_records(event_id: int) -> list[ConductRecord]:
    records = select(ConductRecord).where(ConductRecord.event_id == event_id)
    return list(db.session.scalars(records.order_by(ConductRecord.id)))


def records_of_ruling(ruling_id: str) -> list[ConductRecord]:
    return list(db.session.scalars(select(ConductRecord).where(ConductRecord.ruling_id == ruling_id)))


def rename_in_records(player: Player) -> None:
    db.session.execute(update(ConductRecord).where(ConductRecord.player_id == player.id).values(player=player.shown_as))


def forget_in_records(player: Player) -> None:
    """The records stay, under the name."""
    db.session.execute(update(ConductRecord).where(ConductRecord.player_id == player.id).values(player_id=None))


def sanctions_of(record: ConductRecord) -> list[Sanction]:
    return list(db.session.scalars(select(Sanction).where(Sanction.record_id == record.id).order_by(Sanction.id)))


def records_against_team(team: TeamRow) -> list[ConductRecord]:
    """Those that took the team out."""
    theirs = select(ConductRecord).join(Sanction).where(Sanction.team_id == team.id)
    return list(db.session.scalars(theirs.where(Sanction.kind == SanctionKind.TEAM_OUT)))


def removed_from(tournament: Tournament) -> set[int | None]:
    """The ids of the players whom a host removed from it for their conduct."""
    removals = select(ConductRecord.player_id).join(Sanction).where(Sanction.tournament_id == tournament.id)
    standing = removals.where(ConductRecord.step == ConductStep.REMOVED, ConductRecord.struck_at.is_(None))
    return set(db.session.scalars(standing))


def was_removed_from(player: Player, tournament: Tournament) -> bool:
    return player.id in removed_from(tournament)


def names_removed_or_barred(connection: Connection, sheet_id: str) -> set[str]:
    """The names on a game's sheet of those who are barred, or were removed from its tournament."""
    removal = (
        select(Sanction.id)
        .join(ConductRecord)
        .where(Sanction.tournament_id == Match.tournament_id, ConductRecord.player_id == Player.id)
        .where(ConductRecord.step == ConductStep.REMOVED, ConductRecord.struck_at.is_(None))
    )
    drawn = select(Seating.name).join(Seating.player).join(Match, Match.id == Seating.match_id).join(Match.game)
    typed = select(TypedSeating.name).join(Player).join(ScheduledGame, ScheduledGame.id == TypedSeating.game_id)
    is_this_game = ScheduledGame.sheet_id == sheet_id
    names = union(drawn.where(is_this_game, Player.barred | removal.exists()), typed.where(is_this_game, Player.barred))
    return set(connection.scalars(names))
