"""What a host must know of the weekend that an Undo leaves, besides what has changed in it."""

from collections import Counter
from collections.abc import Iterator, Sequence

from sheets.rules.reading import InvalidError
from sheets.weekend.deeds import Deed, Limit, Replace
from sheets.weekend.inputs import Player
from sheets.weekend.replay import Weekend
from sheets.weekend.seating import numbers_in_tournaments
from sheets.weekend.state import Tournament


def warnings_after_undo(undone: Sequence[Deed], before: Weekend, after: Weekend) -> list[str]:
    """Raises InvalidError if someone would be playing who may not."""
    if _missing_from_roster(after) - _missing_from_roster(before):
        raise InvalidError("That cannot be done now: a player in it has been taken off the roster. Undo that first.")
    staying = [*_replacements_that_stay(undone, after), *_limits_that_stay(undone, before, after)]
    return staying + _check_seats(before, after)


def _missing_from_roster(weekend: Weekend) -> set[int]:
    """Gives the numbers of those who should be in a tournament, and are nobody's."""
    replacing = (deed.new for _position, _decision, deed in weekend.in_force if isinstance(deed, Replace))
    numbers = {*numbers_in_tournaments(weekend), *replacing}
    return {number for number in numbers if number and not weekend.people.numbered(number)}


def _replacements_that_stay(undone: Sequence[Deed], after: Weekend) -> Iterator[str]:
    """A game keeps the players that it was published with, and its team goes on from there."""
    for deed in undone:
        if isinstance(deed, Replace) and (tournament := after.tournaments.get(deed.tournament)):
            team = tournament.teams.get(deed.team)
            new = after.people.numbered(deed.new)
            if team and new and new in team.players:
                yield f"{new.shown_as} stays in {team.name}, being in a game of theirs. To change that, replace them."


def _limits_that_stay(undone: Sequence[Deed], before: Weekend, after: Weekend) -> Iterator[str]:
    for deed in undone:
        if isinstance(deed, Limit):
            round_id = after.games[deed.round_of].round_id
            if before.clocks.of_round(round_id) == after.clocks.of_round(round_id):
                yield "The clock stays as it is, because it has been set again since."


def _check_seats(before: Weekend, after: Weekend) -> list[str]:
    """Returns warnings of anyone who would be in two teams, as a substitute may be. Nobody barred may play."""
    if kept_out := [clash for clash in _kept_out_but_playing(after) if clash not in _kept_out_but_playing(before)]:
        raise InvalidError(f"That cannot be done now: {kept_out[0]}.")
    return [f"{clash}." for clash in _in_two_teams(after) if clash not in _in_two_teams(before)]


def _still_in(tournament: Tournament) -> Counter[Player]:
    return Counter(player for team in tournament.teams.values() if team.is_still_in for player in team.players)


def _in_two_teams(weekend: Weekend) -> list[str]:
    return [
        f"{player.shown_as} would be in two teams of {tournament.name}"
        for tournament in weekend.tournaments.values()
        for player, count in _still_in(tournament).items()
        if count > 1
    ]


def _kept_out_but_playing(weekend: Weekend) -> list[str]:
    return [
        f"{player.shown_as} would be playing in {tournament.name} while barred or removed"
        for tournament in weekend.tournaments.values()
        for player in _still_in(tournament)
        if player.number in weekend.barred or player in tournament.excluded
    ]
