"""Single and double elimination. Teams fill the places from 1, and the empty places after them are the byes."""

from dataclasses import dataclass

from sheets.draws.plan import Plan, Source, SourceKind, in_pairs, losers_of, winners_of

_TITLE_BY_TEAMS_LEFT = {2: "Final", 4: "Semifinals", 8: "Quarterfinals"}
THIRD_PLACE = "Third place"
CONSOLATION_FINAL = "Consolation final"


@dataclass(frozen=True, kw_only=True)
class SideGames:
    """Games for teams that can no longer win the title."""

    consolation: bool = False
    """A knockout of their own for those that lose their first game."""
    third_place: bool = False


NO_SIDE_GAMES = SideGames()


def bracket_order(teams: int) -> list[int]:
    """The places of a bracket, from its top to its bottom.

    Place 1 meets the last place, 2 the last but one, and so on. So byes never meet, and are spread evenly.
    """
    order = [1, 2]
    while len(order) < teams:
        size = 2 * len(order)
        pairs = [(place, size + 1 - place) for place in order]
        order = [place for pair in pairs for place in pair]
    return order


def single_elimination(teams: int, side_games: SideGames = NO_SIDE_GAMES) -> Plan:
    return add_knockout(Plan(), _bracket_places(teams), side_games)


def add_knockout(plan: Plan, sources: list[Source], side_games: SideGames, early_title: str = "Round {number}") -> Plan:
    """Adds rounds to the plan until one of the sources' teams is left. The final comes last."""
    rounds_before = len(plan.titles)
    rounds: list[list[int]] = []
    consoled: list[Source] = []
    while len(sources) > 2:
        # A consolation round follows the round in which teams that had byes can first lose.
        # The semifinals' losers are left for third place, if that is played.
        if side_games.third_place and len(sources) == 4:
            consoled = add_consolation_round(plan, consoled)
        early = early_title.format(number=rounds_before + len(rounds) + 1, teams=len(sources))
        rounds.append(plan.add_round(_TITLE_BY_TEAMS_LEFT.get(len(sources), early), in_pairs(sources)))
        consoled = add_consolation_round(plan, consoled)
        if len(rounds) == 1 and side_games.consolation and not (side_games.third_place and len(sources) == 4):
            consoled = [Source(SourceKind.FIRST_DEFEAT, number) for number in rounds[0]]
        sources = winners_of(rounds[-1])
    while len(consoled) > 1:
        consoled = add_consolation_round(plan, consoled)
    if side_games.third_place and rounds:
        plan.add_round(THIRD_PLACE, in_pairs([Source(SourceKind.BEATEN, number) for number in rounds[-1]]))
    plan.add_round(_TITLE_BY_TEAMS_LEFT[2], in_pairs(sources))
    return plan


def is_consolation(round_title: str) -> bool:
    return round_title.startswith("Consolation")


def add_consolation_round(plan: Plan, sources: list[Source]) -> list[Source]:
    if len(sources) < 2:
        return sources
    earlier = sum(is_consolation(title) for title in plan.titles)
    title = CONSOLATION_FINAL if len(sources) == 2 else f"Consolation round {earlier + 1}"
    return winners_of(plan.add_round(title, in_pairs(sources)))


def double_elimination(teams: int, second_final: bool) -> Plan:
    """A draw in which a team is out after two losses. With `second_final`, that holds in the final too."""
    plan = Plan()
    winners_round = plan.add_round("Round 1", in_pairs(_bracket_places(teams)))
    once_beaten = losers_of(winners_round)
    shifts = [0]
    depth = 1
    while len(winners_round) > 1:
        depth += 1
        winners_round = plan.add_round(f"Winners' round {depth}", in_pairs(winners_of(winners_round)))
        once_beaten = winners_of(plan.add_round(f"Losers' round {2 * depth - 3}", in_pairs(once_beaten)))
        shift = _farthest_shift(len(winners_round), shifts)
        newly_beaten = losers_of([winners_round[game ^ shift] for game in range(len(winners_round))])
        # The next round has half as many games.
        shifts = [earlier // 2 for earlier in (*shifts, shift)]
        pairs = list(zip(newly_beaten, once_beaten, strict=True))
        once_beaten = winners_of(plan.add_round(f"Losers' round {2 * depth - 2}", pairs))
    unbeaten = Source(SourceKind.WINNER, winners_round[0])
    [final] = plan.add_round("Final", [(unbeaten, once_beaten[0])])
    if second_final:
        rematch = (Source(SourceKind.FIRST_LOSS, final), Source(SourceKind.WINNER, final))
        plan.add_round("Second final", [rematch])
    return plan


def _farthest_shift(games: int, earlier_shifts: list[int]) -> int:
    """How to move a round's losers across the bracket, so that they meet no team again for as long as can be.

    The losers of game `n ^ shift` drop into game `n`, counting from 0. So a shift of `games - 1` turns the round
    upside down, and one of `games // 2` swaps its halves. Teams that dropped with the same shift may have met.
    """

    def distances(shift: int) -> tuple[int, list[int]]:
        # Those that dropped last are the likeliest to be still there.
        latest_first = [rounds_until_meeting(shift, earlier) for earlier in reversed(earlier_shifts)]
        return min(latest_first), latest_first

    return max(reversed(range(games)), key=distances)


def rounds_until_meeting(one: int, other: int) -> int:
    """The round in which two lines of a bracket join. Lines count from 0, at the top."""
    return (one ^ other).bit_length()


def _bracket_places(teams: int) -> list[Source]:
    return [Source(SourceKind.PLACE, place) for place in bracket_order(teams)]
