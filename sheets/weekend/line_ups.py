"""Who is in a team: those who entered, as its games' permanent substitutes and hosts' replacements leave it."""

from collections.abc import Collection

from sheets.rules.seats import PARTNERS
from sheets.weekend.inputs import Player
from sheets.weekend.state import Game, LineUp, Team

Substitution = tuple[Player | None, Player | None]


def line_up(team: Team, games: Collection[Game], before: float = float("inf")) -> LineUp:
    """Counts only these games, and only what was decided `before` a position."""
    players = team.entered
    pending: list[Substitution] = []
    for change in team.changes:
        if change.position >= before:
            break
        if change.game is None:
            # The one who goes may be a substitute from the team's last game.
            while pending and change.old not in players:
                players = _with(players, *pending.pop(0))
            players = _with(players, change.old, change.new)
        elif change.game in games:
            players = _as_published(team, change.game) or players
            pending = _permanent_in(change.game)
    for old, new in pending:
        players = _with(players, old, new)
    return players


def who_ended(team: Team, game: Game) -> LineUp:
    """Gives those who held the team's seats at the end of a game, each in the place of the player they sat for."""
    players = _as_published(team, game)
    for seat in PARTNERS[game.side_of(team.id)]:
        began, ended = game.summary.began[seat], game.summary.players[seat]
        if ended != began:
            players = _with(players, game.player(began), game.player(ended))
    return players


def _as_published(team: Team, game: Game) -> LineUp:
    """An adopted sheet can have other players than were published."""
    assert game.published
    began = [game.player(game.summary.began[seat]) for seat in PARTNERS[game.side_of(team.id)]]
    told = [game.people.numbered(number) for number in game.published.players[game.published.teams.index(team.id)]]
    others = (player for player in began if player not in told)
    return tuple(filter(None, (player if player in began else next(others, player) for player in told)))


def _permanent_in(game: Game) -> list[Substitution]:
    return [(game.player(old), game.player(new)) for old, new in game.summary.permanent]


def _with(players: LineUp, old: Player | None, new: Player | None) -> LineUp:
    if new is None or new in players:
        return players
    return tuple(new if player is old else player for player in players)
