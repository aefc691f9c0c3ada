"""What each tournament rests on, so that one which nothing has touched need not be worked out again."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain

from sheets.common.names import folded
from sheets.weekend import deeds
from sheets.weekend.inputs import Decision, Inputs, Player, Settings
from sheets.weekend.people import names_of

InForce = tuple[int, Decision, deeds.Deed]
"""A deed, with its decision and that decision's position."""


class Grounds:
    """The deeds in force, sorted by what they are about."""

    def __init__(self, inputs: Inputs, in_force: Sequence[InForce]) -> None:
        self._inputs = inputs
        self._sheets = {sheet.code: sheet for sheet in inputs.sheets}
        self._of_people: list[deeds.Deed] = []
        self._held = {deed.game for _at, _by, deed in in_force if isinstance(deed, deeds.Hold)}
        self.of_time: list[tuple[Decision, deeds.OfTime]] = []
        self.of_games: dict[str, list[InForce]] = defaultdict(list)
        self.of_tournaments: dict[int, list[tuple[int, Decision, deeds.OfTournament]]] = defaultdict(list)
        for position, decision, deed in in_force:
            if code := getattr(deed, "game", None):
                self.of_games[code].append((position, decision, deed))
            if isinstance(deed, deeds.OfTournament):
                self.of_tournaments[deed.tournament].append((position, decision, deed))
            elif isinstance(deed, deeds.OfTime):
                self.of_time.append((decision, deed))
            elif isinstance(deed, deeds.Recognise | deeds.Merge):
                self._of_people.append(deed)
        self._by_tournament = {one.number: self._of(one) for one in inputs.tournaments if not one.of_champions}

    def codes_in(self, number: int) -> list[str]:
        """Lists the games that were ever published in a tournament."""
        published = [deed.game for _at, _by, deed in self.of_tournaments[number] if isinstance(deed, deeds.Publish)]
        return [code for code in published if code in self._sheets]

    def _of(self, settings: Settings) -> list[object]:
        """Where a result has changed, the champions are among the grounds, because their draw can hold it."""
        inputs = self._inputs
        games = [(self._sheets[code], self.of_games[code]) for code in self.codes_in(settings.number)]
        has_changed = not self._held.isdisjoint(self.codes_in(settings.number))
        theirs = [one for one in inputs.tournaments if one.of_champions and has_changed]
        champions = [(vars(one), self.of_tournaments[one.number]) for one in theirs]
        time_is_up = settings.closes_at is not None and settings.closes_at <= inputs.now
        return [vars(settings), time_is_up, self.of_tournaments[settings.number], games, champions]

    def unchanged_since(self, earlier: "Grounds") -> list[int]:
        """Lists those tournaments' numbers."""
        changed = set(self._inputs.roster) ^ set(earlier._inputs.roster)
        numbers = {player.number for player in changed}
        if self._of_people != earlier._of_people or _is_any_named(numbers, self._of_people):
            return []
        same = [number for number, its in self._by_tournament.items() if its == earlier._by_tournament.get(number)]
        return [number for number in same if not (changed and self._has_any(number, changed))]

    def _has_any(self, number: int, players: set[Player]) -> bool:
        """Says whether a tournament's deeds have the number of any of these, or its sheets any of their names."""
        codes = self.codes_in(number)
        in_force = chain(self.of_tournaments[number], *(self.of_games[code] for code in codes))
        if _is_any_named({player.number for player in players}, (deed for _at, _by, deed in in_force)):
            return True
        names = {name for player in players for name in names_of(player)}
        return any(folded(name) in names for code in codes for name in self._sheets[code].summary.names)


def _is_any_named(numbers: set[int], among: Iterable[deeds.Deed]) -> bool:
    return any(not numbers.isdisjoint(_players_in(deed)) for deed in among)


def _players_in(deed: deeds.Deed) -> Iterable[int | None]:
    match deed:
        case deeds.Enter() | deeds.Bye():
            return deed.players
        case deeds.Publish():
            return chain(*deed.players)
        case deeds.Names():
            return deed.players.values()
        case deeds.Replace():
            return deed.old, deed.new
        case deeds.Merge():
            return deed.player, deed.into
        case deeds.Exclude() | deeds.Recognise():
            return [deed.player]
        case deeds.Partners():
            return [deed.odd_player]
    return []
