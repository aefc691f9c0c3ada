"""Qualifying is paired as it goes. Whatever is not yet published is worked out afresh from the results."""

from collections.abc import Sequence

from sheets.draws.formats import QUALIFYING, QualifyingRounds, add_playoff
from sheets.draws.plan import NO_PLACE, Pairing, Plan, Source, SourceKind
from sheets.draws.progress import Progress
from sheets.draws.qualifying import History, next_round, pairs_among_free
from sheets.weekend.state import Tournament


def pair_ahead(tournament: Tournament, so_far: Progress, titles: dict[int, str]) -> Plan:
    """Gives the plan with the games that follow those already published: more of qualifying, or the playoff."""
    assert isinstance(tournament.format, QualifyingRounds)
    pairings = list(so_far.draw.pairings)
    rounds = max(pairing.round for pairing in pairings)
    plan = Plan(titles=[titles.get(number, "") for number in range(1, rounds + 1)], pairings=pairings)
    plan.numbers_taken = max(tournament.stored)
    teams = [team for _place, team in sorted(so_far.draw.places.items()) if team not in so_far.draw.out]
    all_played = all(fixture.is_decided for fixture in so_far.fixtures.values())
    if tournament.format.is_open_play:
        is_over = tournament.time_is_up or len(teams) < 2
        if not is_over:
            _add_open_games(plan, teams, so_far)
    else:
        is_over = rounds >= tournament.qualifying_rounds or len(teams) < 2
        if all_played and not is_over:
            pairs, bye = next_round(teams, History(*so_far.qualifying_games()))
            sources = [_places_of(pair, so_far) for pair in (*pairs, *([(bye, 0)] if bye else []))]
            plan.add_round(tournament.format.title_of_round(rounds + 1), sources, [QUALIFYING] * len(sources))
    if all_played and is_over:
        going_on = min(tournament.going_on, len(so_far.draw.places))
        add_playoff(plan, going_on, tournament.shape.side_games, others=len(teams) - going_on)
    return plan


def _add_open_games(plan: Plan, teams: Sequence[int], so_far: Progress) -> None:
    in_play = {side for fixture in so_far.fixtures.values() if not fixture.is_decided for side in fixture.sides}
    free = [team for team in teams if team not in in_play]
    busy = [team for team in teams if team in in_play]
    for pair in pairs_among_free(free, busy, History(*so_far.qualifying_games())):
        plan.pairings.append(Pairing(plan.next_number, round=1, sources=_places_of(pair, so_far), pool=QUALIFYING))


def _places_of(pair: Sequence[int], progress: Progress) -> tuple[Source, Source]:
    place_of = {team: place for place, team in progress.draw.places.items()}
    first, second = (Source(SourceKind.PLACE, place_of[team]) if team else NO_PLACE for team in pair)
    return first, second
