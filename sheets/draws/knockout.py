"""Single and double elimination. Teams fill the places from 1, and the empty places after them are the byes."""

from sheets.draws.plan import Plan, Source, in_pairs, winners_of

_LAST_ROUNDS = {2: "Final", 4: "Semifinals", 8: "Quarterfinals"}


def bracket_order(teams: int) -> list[int]:
    """Place 1 meets the last place, 2 the last but one, and so on: byes never meet, and are spread evenly."""
    order = [1, 2]
    while len(order) < teams:
        order = [each for place in order for each in (place, 2 * len(order) + 1 - place)]
    return order


def single_elimination(teams: int) -> Plan:
    return add_knockout(Plan(), [Source("place", place) for place in bracket_order(teams)])


def add_knockout(plan: Plan, sources: list[Source]) -> Plan:
    while len(sources) > 1:
        title = _LAST_ROUNDS.get(len(sources), f"Round {len(plan.titles) + 1}")
        sources = winners_of(plan.add_round(title, in_pairs(sources)))
    return plan


def double_elimination(teams: int, second_final: bool) -> Plan:
    plan = Plan()
    unbeaten = plan.add_round("Round 1", in_pairs([Source("place", place) for place in bracket_order(teams)]))
    beaten, depth = [Source("loser", number) for number in unbeaten], 1
    while len(unbeaten) > 1:
        depth += 1
        unbeaten = plan.add_round(f"Winners' round {depth}", in_pairs(winners_of(unbeaten)))
        beaten = winners_of(plan.add_round(f"Losers' round {2 * depth - 3}", in_pairs(beaten)))
        # Every other round drops its losers in upside down, which puts off meeting the same team again.
        dropping = [Source("loser", number) for number in (unbeaten if depth % 2 else unbeaten[::-1])]
        beaten = winners_of(plan.add_round(f"Losers' round {2 * depth - 2}", list(zip(dropping, beaten, strict=True))))
    [final] = plan.add_round("Final", [(Source("winner", unbeaten[0]), beaten[0])])
    if second_final:
        plan.add_round("Second final", [(Source("first-loss", final), Source("winner", final))])
    return plan
