"""Entering a tournament's teams."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from sheets.common.errors import require_confirmation
from sheets.common.now import now_ms
from sheets.desk.events.draft import decide
from sheets.desk.events.registration.roster import become_usual_partners
from sheets.desk.events.roster_search import expected, usual_pairs
from sheets.desk.events.weekends import get_tournament, weekend_of
from sheets.desk.tournaments.drawing import new_seed
from sheets.desk.tournaments.qualifying import late_place
from sheets.draws.lots import drawn_partners
from sheets.draws.plan import MAX_TEAMS, SourceKind
from sheets.draws.progress import Issued, Progress
from sheets.rules.reading import InvalidError, read_text
from sheets.rules.registration import MAX_TEAM_NAME
from sheets.store.queries.rows import get_row
from sheets.store.tournament_models import PlayerRow
from sheets.weekend.deeds import Enter, Partners, Title, Unenter
from sheets.weekend.inputs import Player
from sheets.weekend.people import person_of
from sheets.weekend.seating import conduct_warnings, may_play, require_may_play
from sheets.weekend.state import Team, Tournament

Pair = tuple[Player, Player]


def takes_entries(tournament: Tournament) -> bool:
    """The champions' teams come from their qualifiers, until a late entry fills a bye."""
    return not tournament.finished and (tournament.published or not tournament.of_champions)


def not_entered(tournament: Tournament, players: Sequence[Player]) -> list[Player]:
    """Leaves out those who were removed from it."""
    entered = {player for team in tournament.teams.values() for player in team.players}
    return [player for player in players if player not in entered and player not in tournament.excluded]


def without_a_team(tournament: Tournament) -> list[Player]:
    """Lists those who are expected to play, and are not entered."""
    return not_entered(tournament, expected(may_play(weekend_of(tournament.event_id))))


def confirm_entrants(tournament: Tournament, players: Sequence[Player], confirmation: str) -> None:
    """Asks first, if any of them was removed from a tournament, or is out of the room."""
    weekend = weekend_of(tournament.event_id)
    require_may_play(weekend, tournament, players)
    require_confirmation(conduct_warnings(weekend, [person_of(player) for player in players], now_ms()), confirmation)


def entries_for(tournament: Tournament, pairs: Sequence[Sequence[Player]]) -> list[Enter]:
    """Numbers new teams. A number is never used again, since an entry that was undone can be redone."""
    decisions = weekend_of(tournament.event_id).inputs.decisions
    entered = [deed for decision in decisions for deed in decision.deeds if isinstance(deed, Enter)]
    last = max((deed.team for deed in entered if deed.tournament == tournament.number), default=0)
    return [
        Enter(
            tournament=tournament.number, team=number, players=[player.number for player in pair], title=_title_of(pair)
        )
        for number, pair in enumerate(pairs, last + 1)
    ]


def _title_of(pair: Sequence[Player]) -> str | None:
    """A name that either signed up with is theirs only while they play together."""
    return pair[0].team or pair[1].team if usual_pairs(pair) else None


def enter_teams(tournament: Tournament, pairs: Sequence[Pair]) -> None:
    """Once there is a draw, each fills a bye. If none is left, a draw that is not yet published is thrown away."""
    if not pairs:
        raise InvalidError("No team was chosen.")
    if tournament.finished:
        raise InvalidError("This tournament is over.")
    require_free_to_enter(tournament, pairs, tournament.teams.values())
    for entry, pair in zip(entries_for(tournament, pairs), pairs, strict=True):
        if tournament.matches and not tournament.format.paired_by_hand:
            enter_late(tournament, entry, pair)
            tournament = get_tournament(tournament.id)
        else:
            decide(entry)


def enter_late(tournament: Tournament, entry: Enter, pair: Sequence[Player]) -> None:
    is_qualifying = tournament.format.has_qualifying and tournament.published
    place, more = late_place(tournament) if is_qualifying else (free_place(tournament), [])
    names = " & ".join(player.shown_as for player in pair)
    if place is None and is_qualifying:
        raise InvalidError(f"Qualifying has no game left for {names}.")
    if place is None and tournament.published:
        raise InvalidError(f"There is no bye left for {names} to fill.")
    decide(replace(entry, place=place), *more)


def free_place(tournament: Tournament, about_to_be_issued: Mapping[int, Issued] | None = None) -> int | None:
    """Finds a bye that no published game rests on. Among the champions, it is that of the fewest points."""
    draw = tournament.progress.draw
    draw = replace(draw, issued={**draw.issued, **(about_to_be_issued or {})})
    newcomer = max(tournament.teams, default=0) + 1
    points_of_opponents = {
        source.number: sum(team.entry.points or 0 for team in match.teams)
        for match in tournament.matches.values()
        for source in match.fixture.pairing.sources
        if source.kind is SourceKind.PLACE
    }
    # Place 0 stands for nobody.
    empty = points_of_opponents.keys() - {0, *draw.places}
    for place in sorted(empty, key=lambda place: (points_of_opponents[place], place)):
        if not Progress(replace(draw, places={**draw.places, place: newcomer})).stale:
            return place
    return None


def require_free_to_enter(tournament: Tournament, pairs: Sequence[Sequence[Player]], beside: Collection[Team]) -> None:
    if any(one is two for one, two in pairs):
        raise InvalidError("A team needs two different players.")
    if len(beside) + len(pairs) > MAX_TEAMS:
        raise InvalidError(f"A tournament holds at most {MAX_TEAMS} teams.")
    players = [player for pair in pairs for player in pair]
    require_may_play(weekend_of(tournament.event_id), tournament, players)
    entered = {player for team in beside for player in team.players}
    for player in players:
        if player in entered:
            raise InvalidError(f"{player.shown_as} already has a team in this tournament.")
        entered.add(player)


def enter_from_list(
    tournament: Tournament, listed: Sequence[Player], unchanged: Collection[int], confirmation: str
) -> tuple[list[Pair], list[Player]]:
    """Returns the teams, and those who came alone. `unchanged` are ids that the list has no news of."""
    allowed = set(may_play(weekend_of(tournament.event_id)))
    free = [player for player in not_entered(tournament, list(dict.fromkeys(listed))) if player in allowed]
    pairs = usual_pairs(free)
    if tournament.teams:
        # A host may have taken such a team out since the list first came.
        pairs = [pair for pair in pairs if not all(player.id in unchanged for player in pair)]
    entered = [player for pair in pairs for player in pair]
    if pairs:
        confirm_entrants(tournament, entered, confirmation)
        enter_teams(tournament, pairs)
    return pairs, [player for player in free if player not in entered]


def pair_the_rest(tournament: Tournament, confirmation: str = "") -> list[Pair]:
    """Pairs them at random, beside the teams that are already entered."""
    left = {player.number: player for player in without_a_team(tournament)}
    if len(left) < 2:
        raise InvalidError("Fewer than two players are left.")
    confirm_entrants(tournament, list(left.values()), confirmation)
    drawn, _odd = drawn_partners(sorted(left), new_seed(), set())
    pairs = [(left[one], left[two]) for one, two in drawn]
    enter_teams(tournament, pairs)
    for one, two in pairs:
        if not (one.partner or two.partner or tournament.random_partners):
            # So that the next tournament offers them too.
            become_usual_partners(get_row(PlayerRow, one.id), get_row(PlayerRow, two.id))
    return pairs


def draw_partners(tournament: Tournament, players: Sequence[Player], seed: int | None = None) -> list[Pair]:
    """Replaces the teams. It avoids partners, and an odd player, that this event's other tournaments had."""
    by_number = {player.number: player for player in players}
    if tournament.published:
        raise InvalidError("The draw is published, so the partners stay.")
    if len(by_number) < 4:
        raise InvalidError("Tick at least four players.")
    seed = seed or new_seed()
    drawn, odd = drawn_partners(sorted(by_number), seed, _earlier_partners(tournament))
    pairs = [(by_number[one], by_number[two]) for one, two in drawn]
    require_free_to_enter(tournament, pairs, ())
    entries = entries_for(tournament, pairs)
    clear_teams(tournament)
    decide(Partners(tournament=tournament.number, seed=seed, odd_player=odd), *entries)
    return pairs


def clear_teams(tournament: Tournament) -> None:
    decide(*(Unenter(tournament=tournament.number, team=team_id) for team_id in tournament.teams))


def _earlier_partners(tournament: Tournament) -> set[frozenset[int]]:
    others = [other for other in weekend_of(tournament.event_id).tournaments.values() if other.id != tournament.id]
    pairs = {frozenset(player.number for player in team.players) for other in others for team in other.teams.values()}
    return pairs | {frozenset([other.odd_player.number]) for other in others if other.odd_player}


def name_team(team: Team, title: str) -> None:
    checked = read_text(title, "The team's name", MAX_TEAM_NAME) if title else None
    decide(Title(tournament=team.tournament.number, team=team.id, title=checked))


def may_remove_teams(tournament: Tournament) -> bool:
    return not tournament.published and not tournament.of_champions


def remove_team(team: Team) -> None:
    if team.tournament.published:
        raise InvalidError("The draw is published. Take the team out on its own page instead.")
    decide(Unenter(tournament=team.tournament.number, team=team.id))
