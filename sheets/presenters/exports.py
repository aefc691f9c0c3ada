"""An event as tables for a spreadsheet. The first row of each is its headings."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from sheets.desk.events.games import sheet_of
from sheets.desk.events.weekends import game_of, weekend_of
from sheets.ledger.fingerprint import grouped
from sheets.presenters.credit import credit_for, usual_credit
from sheets.presenters.room.fixtures import Overview
from sheets.presenters.scored_games import ScoredGame, scored_games
from sheets.rules.game import are_bags_known
from sheets.rules.hand import Hand
from sheets.rules.seats import PARTNERS, TEAMS, Team
from sheets.rules.words import team_name, verdict
from sheets.store.event_models import Event, ScheduledGame
from sheets.weekend.standings import PlayerRecord

Row = list[str | int]

_RESULT_HEADINGS: Row = [
    *("Sheet", "Round", "Table"),
    *("First team", "First score", "First bags"),
    *("Second team", "Second score", "Second bags"),
    *("Winners", "How it ended", "State", "Fingerprint"),
    *("Withdrawn", "Win credited to", "Remark"),
    *("First team's name", "Second team's name"),
]
_HAND_HEADINGS: Row = [
    *("Sheet", "Round", "Hand", "Dealer"),
    *("Player", "Bid", "Partner", "Partner's bid"),
    *("Contract", "Tricks", "Offence", "Made", "Nils made", "Bags", "Points", "Total"),
    "Withdrawn",
]
_STANDING_HEADINGS: Row = [
    *("Rank", "Name", "Nickname", "Points"),
    *("Games", "Won", "Lost", "Byes"),
    *("Nils bid", "Nils made", "Bags", "Sets"),
]


def result_rows(event: Event) -> list[Row]:
    return _results_of(event, scored_games(event))


def _results_of(event: Event, games: Iterable[ScoredGame]) -> list[Row]:
    unusual = {game.id for game in weekend_of(event.id).games.values() if game.match and game.match.is_held}
    return [_RESULT_HEADINGS, *(_result_row(played, played.game.id in unusual) for played in games)]


def _result_row(played: ScoredGame, credited_otherwise: bool) -> Row:
    game = played.game
    setup = replace(played.hands.game.setup, players=played.summary.players)
    result = played.result
    row: Row = [played.number, game.round, game.table.number if game.table else ""]
    for team in TEAMS:
        tally = result.tallies[team]
        row += [team_name(setup, team), tally.score, tally.total_bags if are_bags_known(played.hands.game) else ""]
    winner = result.outcome.winner if result.outcome else None
    ending = verdict(setup, result) if result.outcome else None
    winners = team_name(setup, winner) if winner else ""
    credit = credit_for(game, sheet_of(game)) if credited_otherwise else usual_credit(game, winners)
    return [
        *row,
        winners,
        ending[1] if ending else "",
        played.progress,
        grouped(played.summary.fingerprint),
        withdrawn_cell(game),
        credit.winners,
        credit.remark,
        *(title or "" for title in game_of(game).titles),
    ]


def withdrawn_cell(game: ScheduledGame) -> str:
    return "no" if game.state.counts else "yes"


def hand_rows(event: Event) -> list[Row]:
    return _hands_of(scored_games(event))


def _hands_of(games: Iterable[ScoredGame]) -> list[Row]:
    """A row for each team in each counted hand."""
    rows = [_HAND_HEADINGS]
    for played in games:
        rows += _hand_rows_of(played)
    return rows


def _hand_rows_of(played: ScoredGame) -> Iterator[Row]:
    scored = played.hands.game
    counted = zip(scored.hands, played.hands.players_by_hand, played.result.lines, strict=False)
    for number, (hand, players, line) in enumerate(counted, scored.setup.paper_hands + 1):
        for team, score in line.teams.items():
            row: Row = [played.number, played.game.round, number, players[line.dealer]]
            for seat in PARTNERS[team]:
                row += [players[seat], hand.bids.get(seat, "")]
            yield [
                *row,
                score.contract,
                hand.tricks[team] if hand.tricks else "",
                _offence_by(team, hand),
                "yes" if score.made else "no",
                sum(nil.made for nil in score.nils),
                score.bags,
                score.points,
                score.after.score,
                withdrawn_cell(played.game),
            ]


def _offence_by(team: Team, hand: Hand) -> str:
    if hand.renege == team or team in hand.reneges:
        return "renege"
    return "misbid" if hand.misbid == team else ""


def standing_rows(event: Event) -> list[Row]:
    return [_STANDING_HEADINGS, *(_standing_row(record) for record in weekend_of(event.id).standings)]


def _standing_row(record: PlayerRecord) -> Row:
    return [
        *(record.rank, record.player.name, record.player.nickname or "", record.points),
        *(record.games, record.won, record.lost, record.byes),
        *(record.figures or ("", "", "", "")),
    ]


def ranking_rows(event: Event) -> list[Row]:
    """Gives a row for each team in each pool's table, or in qualifying."""
    rows: list[Row] = [["Tournament", "Stage", "Rank", "Team", "Played", "Won", "For", "Against"]]
    for tournament in weekend_of(event.id).tournaments.values():
        for title, lines in Overview(tournament).pools.items() if tournament.published else ():
            for rank, line in enumerate(lines, 1):
                team = tournament.teams[line.team].name
                rows.append([tournament.name, title, rank, team, line.played, line.won, line.points, line.against])
    return rows


EXPORTS: dict[str, Callable[[Event], list[Row]]] = {
    "results": result_rows,
    "hands": hand_rows,
    "standings": standing_rows,
    "rankings": ranking_rows,
}


def all_exports(event: Event) -> dict[str, list[Row]]:
    """What each of EXPORTS gives, with the games scored once and not twice."""
    games = scored_games(event)
    return {
        "results": _results_of(event, games),
        "hands": _hands_of(games),
        "standings": standing_rows(event),
        "rankings": ranking_rows(event),
    }
