"""Each player's points and record over an event."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from sheets.rules.seats import team_of
from sheets.weekend.inputs import Player, Points
from sheets.weekend.state import Match, Tournament


@dataclass(kw_only=True)
class PlayerRecord:
    player: Player
    tournament: Tournament | None = None
    """None for a record of the whole event."""
    won: int = 0
    lost: int = 0
    byes: int = 0
    games: int = 0
    """With those that someone else finished in their seat."""
    points: int = 0
    figures: list[int] | None = None
    """Nils bid, nils made, bags and sets. None while no hand of theirs is known, as with results from paper."""
    matches: list[Match] = field(default_factory=list)
    rank: int = 0

    @property
    def figures_as_text(self) -> list[str]:
        """Gives nils made, bags and sets, with a dash for what is unknown."""
        if self.figures is None:
            return ["–"] * 3
        nils_bid, nils_made, bags, sets = self.figures
        return [f"{nils_made} of {nils_bid}", str(bags), str(sets)]

    def add_figures(self, figures: Iterable[int]) -> None:
        self.figures = [mine + more for mine, more in zip(self.figures or (0, 0, 0, 0), figures, strict=True)]


def records_in(tournament: Tournament, points: Points) -> dict[Player, PlayerRecord]:
    """Bags, sets and nils go to whoever sat in that hand, and the result to whoever held the seat at the end."""
    records: dict[Player, PlayerRecord] = {}

    def record_of(player: Player) -> PlayerRecord:
        if player not in records:
            records[player] = PlayerRecord(player=player, tournament=tournament)
        return records[player]

    for players in tournament.byes.values():
        for player in players:
            record_of(player).byes += 1
            record_of(player).points += points.bye
    for match in tournament.matches.values():
        if not (match.game and match.result):
            continue
        summary = match.game.summary
        played = match.game.figures
        sat = {name: match.game.player(name) for name in (*summary.players.values(), *played)}
        for player in filter(None, dict.fromkeys(sat.values())):
            record_of(player).games += 1
            record_of(player).matches.append(match)
        for name, figures in played.items():
            if who := sat[name]:
                record_of(who).add_figures(figures)
        for seat, name in summary.players.items():
            if who := sat[name]:
                has_won = match.game.team_ids[team_of(seat)] == match.result.winner
                _add_result(record_of(who), has_won, summary.scores[team_of(seat)], points)
    return records


def _add_result(record: PlayerRecord, has_won: bool, score: int, points: Points) -> None:
    record.won += has_won
    record.lost += not has_won
    record.points += score if points.are_scores else points.win if has_won else points.loss


def standings_of(records: Iterable[PlayerRecord]) -> list[PlayerRecord]:
    """Adds up each player's tournaments. Most points come first, and those with the same share a rank."""
    totals: dict[Player, PlayerRecord] = {}
    for record in records:
        total = totals.setdefault(record.player, PlayerRecord(player=record.player))
        total.won += record.won
        total.lost += record.lost
        total.byes += record.byes
        total.games += record.games
        total.points += record.points
        total.matches += record.matches
        if record.figures:
            total.add_figures(record.figures)
    ranked = sorted(totals.values(), key=lambda total: (-total.points, total.lost, total.player.shown_as.casefold()))
    ranks: dict[int, int] = {}
    for position, total in enumerate(ranked, 1):
        total.rank = ranks.setdefault(total.points, position)
    return ranked
