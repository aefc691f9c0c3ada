"""Making a draw, and swapping two of its teams."""

import secrets
from collections.abc import Iterable, Mapping, Sequence

from sheets.desk.events.draft import decide
from sheets.draws.lots import drawn_order
from sheets.draws.plan import Pairing
from sheets.draws.progress import FixtureState
from sheets.rules.reading import InvalidError
from sheets.weekend.deeds import Lots, Pair, Reroute, Swap
from sheets.weekend.state import Match, Team, Tournament

MAX_SEED = 999_999_999


def new_seed() -> int:
    return secrets.randbelow(MAX_SEED) + 1


def _is_drawn_by_lot_alone(tournament: Tournament) -> bool:
    return not tournament.of_champions and not tournament.format.paired_by_hand


def may_draw(tournament: Tournament) -> bool:
    return _is_drawn_by_lot_alone(tournament) and not tournament.published and len(tournament.teams) > 1


def draw(tournament: Tournament, seed: int | None = None) -> int:
    """Returns the seed."""
    if not _is_drawn_by_lot_alone(tournament):
        raise InvalidError("This tournament is not drawn here.")
    return make_draw(tournament, list(tournament.teams), seed)


def make_draw(
    tournament: Tournament, teams: Sequence[int], seed: int | None, points: Mapping[int, int] | None = None
) -> int:
    """With each team's `points`, the byes go to the most. Returns the seed."""
    if tournament.published:
        raise InvalidError("The draw is published, so it cannot be made again.")
    if len(teams) < 2:
        raise InvalidError("A draw needs at least two teams.")
    seed = seed or new_seed()
    plan = tournament.format.plan(len(teams), tournament.shape)
    places = [(team, place) for place, team in enumerate(drawn_order(teams, seed, points), 1)]
    decide(
        Lots(
            tournament=tournament.number,
            seed=seed,
            places=places,
            settings=_settings(tournament, "form", *_shape(tournament)),
        )
    )
    add_pairings(tournament, plan.pairings, dict(enumerate(plan.titles, 1)))
    return seed


def _shape(tournament: Tournament) -> tuple[str, ...]:
    """Names the settings that a draw rests on. Those of a playoff can change until it begins."""
    return () if tournament.format.has_qualifying else ("pools", "going_on", "consolation", "third_place")


def _settings(tournament: Tournament, *names: str) -> dict[str, object]:
    return {name: getattr(tournament, name) for name in names}


def add_pairings(
    tournament: Tournament, pairings: Iterable[Pairing], titles: Mapping[int, str], *rests_on: str
) -> None:
    """They count only for as long as the tournament has its format, and the settings that they rest on."""
    rows = [(one.number, one.round, titles[one.round], one.pool, *one.sources) for one in pairings]
    if rows:
        decide(Pair(tournament=tournament.number, pairings=rows, settings=_settings(tournament, "form", *rests_on)))


def fix_pairings(tournament: Tournament, matches: Sequence[Match]) -> None:
    """Stores what has only been worked out so far: these games of qualifying, or else the whole playoff."""
    titles = {number: round_.title for number, round_ in tournament.rounds.items()}
    is_playoff = not matches[0].pool
    fixed = tournament.matches.values() if is_playoff else matches
    pairings = [match.fixture.pairing for match in fixed if match.number not in tournament.stored]
    rests_on = ("going_on", "consolation", "third_place", "qualifying_rounds", "open_until") if is_playoff else ()
    add_pairings(tournament, pairings, titles, *rests_on)


def two_teams(tournament: Tournament, one_id: int, other_id: int) -> tuple[Team, Team]:
    if one_id == other_id or not {one_id, other_id} <= tournament.teams.keys():
        raise InvalidError("Choose two different teams.")
    return tournament.teams[one_id], tournament.teams[other_id]


def may_swap(tournament: Tournament) -> bool:
    if not tournament.matches or tournament.finished or tournament.format.paired_by_hand:
        return False
    if tournament.published and tournament.format.has_two_stages:
        return any(match.teams for match in _knockout_to_come(tournament))
    return tournament.format.swaps_between_rounds or not tournament.published


def swap(tournament: Tournament, one: Team, other: Team) -> None:
    """Two teams change places: in the whole draw or, once it is published, in a round that they have yet to begin."""
    if not tournament.published:
        decide(Swap(tournament=tournament.number, one=one.id, other=other.id))
        return
    to_come = _knockout_to_come(tournament)
    slots = [
        (match, match.fixture.sides.index(team.id)) for team in (one, other) for match in to_come if team in match.teams
    ]
    if not (tournament.format.swaps_between_rounds and len(slots) == 2 and slots[0][0].round is slots[1][0].round):
        raise InvalidError("Both teams must be waiting for the same round of a single elimination, or of a playoff.")
    fix_pairings(tournament, to_come)
    sources = [match.fixture.pairing.sources[side] for match, side in slots]
    for (match, side), source in zip(slots, reversed(sources), strict=True):
        decide(Reroute(tournament=tournament.number, number=match.number, side=side, source=source))


def _knockout_to_come(tournament: Tournament) -> list[Match]:
    states = (FixtureState.WAITING, FixtureState.READY)
    return [match for match in tournament.matches.values() if not match.pool and match.fixture.state in states]
