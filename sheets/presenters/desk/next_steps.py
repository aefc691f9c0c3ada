"""What a host does next, from an empty event to the champions."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum

from sheets.admin.reach import Port, has_reached
from sheets.desk.events.people import came_before
from sheets.desk.events.weekends import weekend_of
from sheets.store.event_models import Event
from sheets.weekend.state import Team, Tournament
from sheets.weekend.vocabulary import Finish


class StepKind(StrEnum):
    ROSTER = "roster"
    RETURNING = "returning"
    PHONES = "phones"
    CARDS = "cards"
    SECOND_PLACE = "second-place"
    TOURNAMENT = "tournament"
    TEAMS = "teams"
    DRAW = "draw"
    CHAMPIONS = "champions"
    FINISH = "finish"


@dataclass(frozen=True, kw_only=True)
class Step:
    kind: StepKind
    label: str
    about: str
    tournament: Tournament | None = None


@dataclass(frozen=True, kw_only=True)
class Outlook:
    steps: list[Step]
    """The likeliest first."""
    winners: list[Team]
    """Of each finished tournament, the latest first."""
    has_tournaments: bool


def outlook_of(event: Event, busy: Collection[int], is_idle: bool, has_second_place: bool) -> Outlook:
    """`busy` has the ids of tournaments with a game in play or due. `is_idle` is whether no game at all is."""
    tournaments = list(weekend_of(event.id).tournaments.values())
    waiting = [tournament for tournament in tournaments if not tournament.finished and tournament.id not in busy]
    steps = [_step_in(tournament) for tournament in waiting]
    if is_idle and not waiting:
        steps += _steps_between_tournaments(event, tournaments)
    lacks_cards = event.card_address is None and event.app_address is None
    if lacks_cards and not any(step.kind is StepKind.FINISH for step in steps):
        steps += _steps_for_phones()
    if is_idle and not has_second_place:
        about = "A USB stick or a synced folder, in case this computer is lost."
        steps.append(Step(kind=StepKind.SECOND_PLACE, label="Choose a second place for backups", about=about))
    winners = _winners_of(event) if any(tournament.finished for tournament in tournaments) else []
    return Outlook(steps=steps, winners=winners, has_tournaments=bool(tournaments))


def _winners_of(event: Event) -> list[Team]:
    winners = [
        team for team in weekend_of(event.id).placed if team.finish == Finish.WINNERS and team.tournament.finished
    ]
    return sorted(winners, key=lambda team: (team.tournament.of_champions, team.tournament.id), reverse=True)


def _steps_for_phones() -> list[Step]:
    test = Step(kind=StepKind.PHONES, label="Can phones reach me?", about="Try one before you print the table cards.")
    cards = Step(kind=StepKind.CARDS, label="Print the table cards", about="Phones find their games by scanning one.")
    return [cards] if has_reached(Port.TABLES) else [test, cards]


def _step_in(tournament: Tournament) -> Step:
    kind = StepKind.DRAW
    if not tournament.published and len(tournament.teams) < 2:
        kind = StepKind.TEAMS
        label = "Enter the teams"
    elif tournament.format.paired_by_hand:
        label = "Pair the next games, or name the winners" if tournament.published else "Pair the first games"
    elif not tournament.matches:
        label = "Make the draw"
    elif not tournament.published:
        label = "Check the draw, and publish it"
    else:
        label = "Go on with the draw"
    return Step(kind=kind, label=label, about=tournament.name, tournament=tournament)


def _steps_between_tournaments(event: Event, finished: Sequence[Tournament]) -> list[Step]:
    if not finished:
        first = Step(kind=StepKind.TOURNAMENT, label="Make a tournament", about="Choose its draw and its rules.")
        if weekend_of(event.id).roster:
            return [first]
        if came_before(event.id):
            about = "Those who came before, or a list."
            return [Step(kind=StepKind.RETURNING, label="Register the players", about=about), first]
        return [Step(kind=StepKind.ROSTER, label="Register the players", about="Upload or paste a list."), first]
    finish = Step(kind=StepKind.FINISH, label="Finish the event", about="Download its results, to share and to keep.")
    if any(tournament.of_champions for tournament in finished):
        return [finish]
    steps = [Step(kind=StepKind.TOURNAMENT, label="Make another tournament", about="With the same players.")]
    if len(finished) > 1:
        about = "The winners so far play each other."
        steps.append(Step(kind=StepKind.CHAMPIONS, label="Gather the champions", about=about))
    return [*steps, finish]
