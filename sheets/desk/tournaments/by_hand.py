"""A tournament in which a host pairs each round, and names the winners."""

from collections.abc import Sequence

from sheets.desk.events.aligning import places_in
from sheets.desk.events.draft import decide
from sheets.desk.tournaments.drawing import add_pairings
from sheets.draws.plan import Pairing, Source, SourceKind
from sheets.draws.progress import FixtureState
from sheets.rules.reading import InvalidError
from sheets.weekend.deeds import Unpair
from sheets.weekend.state import Team, Tournament

MAX_ROUNDS = 50


def round_being_paired(tournament: Tournament) -> int:
    """Gives the last round, until any of its games is published; then the one after it."""
    return max(*tournament.rounds, tournament.rounds_published + 1, 1)


def unpaired(tournament: Tournament) -> list[Team]:
    round_ = tournament.rounds.get(round_being_paired(tournament))
    paired = {side for match in (round_.matches if round_ else ()) for side in match.fixture.sides}
    return [team for team in tournament.teams.values() if team.id not in paired | tournament.progress.draw.out]


def may_pair(tournament: Tournament) -> bool:
    return tournament.format.paired_by_hand and not tournament.finished and len(unpaired(tournament)) > 1


def pair(tournament: Tournament, first: Team, second: Team) -> None:
    _require_open(tournament)
    round_ = round_being_paired(tournament)
    if round_ > MAX_ROUNDS:
        raise InvalidError(f"A tournament has at most {MAX_ROUNDS} rounds.")
    for team in (first, second):
        if team not in unpaired(tournament):
            raise InvalidError(f"{team.name} are already in this round, or out of the tournament.")
    sources = (Source(SourceKind.PLACE, first.id), Source(SourceKind.PLACE, second.id))
    pairing = Pairing(max(tournament.stored, default=0) + 1, round_, sources)
    add_pairings(tournament, [pairing], {round_: f"Round {round_}"})


def unpair(tournament: Tournament, number: int) -> None:
    _require_open(tournament)
    match = tournament.matches.get(number)
    if match is None or match.round.number != round_being_paired(tournament):
        raise InvalidError("That round is published, so its pairings stay.")
    if match.fixture.state is FixtureState.BYE:
        raise InvalidError("One of those teams is out, so the pairing stands as a bye.")
    decide(Unpair(tournament=tournament.number, number=number))


def may_name_winners(tournament: Tournament) -> bool:
    return tournament.format.paired_by_hand and tournament.published


def name_winners(tournament: Tournament, placed: Sequence[Team]) -> None:
    """Ends the tournament, with the winners and then the runners-up, if any are left. Naming them again corrects it."""
    if not (may_name_winners(tournament) and tournament.progress.finished):
        raise InvalidError("Every game must be played and accepted first.")
    for team in placed:
        if team.id in tournament.progress.draw.out:
            raise InvalidError(f"{team.name} are out of the tournament.")
    winners, runners_up, *_ = *(team.id for team in placed), None, None
    decide(places_in(tournament, winners, runners_up))


def _require_open(tournament: Tournament) -> None:
    if not tournament.format.paired_by_hand or tournament.finished:
        raise InvalidError("This tournament is over, or is not paired by hand.")
