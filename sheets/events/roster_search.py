"""Finding people on a roster: by what a host types, or as each other's usual partners."""

from collections import defaultdict
from collections.abc import Sequence

from sheets.common.names import folded
from sheets.rules.reading import InvalidError, shown
from sheets.store.queries.people import roster_of
from sheets.store.tournament_models import Player


class NameIndex:
    """Players by all their names, for looking up many."""

    def __init__(self, players: Sequence[Player]) -> None:
        self._by_name_on_sheets: dict[str, list[Player]] = defaultdict(list)
        self._by_any_name: dict[str, list[Player]] = defaultdict(list)
        for player in players:
            self._by_name_on_sheets[folded(player.shown_as)].append(player)
            for name in _names_of(player):
                self._by_any_name[name].append(player)

    def players_called(self, name: str) -> list[Player]:
        """The name on sheets is one person's. A full name or a nickname may be several people's."""
        wanted = folded(name)
        return self._by_name_on_sheets.get(wanted) or self._by_any_name.get(wanted, [])


def players_called(players: Sequence[Player], name: str) -> list[Player]:
    return NameIndex(players).players_called(name)


def player_called(event_id: int, name: str) -> Player:
    """Raises InvalidError unless the name is exactly one person's. A first name can be enough."""
    players = roster_of(event_id)
    by_first_name = [player for player in players if folded(player.name).split()[:1] == [folded(name)]]
    found = players_called(players, name) or by_first_name
    if not found:
        raise InvalidError(f"Nobody called {shown(name)} is registered. Check the spelling, or add them under People.")
    if len(found) > 1:
        choices = " or ".join(player.shown_as for player in found)
        raise InvalidError(f"{shown(name)} could be {choices}. Type one of those.")
    return found[0]


def players_matching(players: Sequence[Player], typed: str) -> list[Player]:
    """Those with the text anywhere in their names or number."""
    wanted = folded(typed)
    return [player for player in players if wanted in folded(f"{player.name} {player.shown_as} {player.number}")]


def may_play(event_id: int) -> list[Player]:
    return [player for player in roster_of(event_id) if not player.guest and not player.barred]


def expected(players: Sequence[Player]) -> list[Player]:
    """Those who are checked in; everyone, at an event that does not check people in."""
    return [player for player in players if player.checked_in] or list(players)


def usual_pairs(players: Sequence[Player]) -> list[tuple[Player, Player]]:
    """Those who name each other come first; then those where the one named names nobody here."""
    named = _partners_named(players)
    mutual = [(player, other) for player in players for other in named[player] if player in named[other]]
    sure = [(player, named[player][0]) for player in players if len(named[player]) == 1]
    one_sided = [(player, other) for player, other in sure if not named[other]]
    pairs = []
    paired: set[Player] = set()
    for pair in mutual + one_sided:
        if paired.isdisjoint(pair):
            pairs.append(pair)
            paired.update(pair)
    return pairs


def without_partners(event_id: int) -> list[Player]:
    """Gives those who have no usual partner, or whose partner has not come. Any who are checked in come first."""
    players = may_play(event_id)
    pairs = usual_pairs(players)
    paired = {one for pair in pairs for one, other in (pair, pair[::-1]) if other.checked_in or not one.checked_in}
    return sorted((player for player in players if player not in paired), key=lambda player: not player.checked_in)


def _partners_named(players: Sequence[Player]) -> dict[Player, list[Player]]:
    """For each player, everyone whom their "usual partner" could mean."""
    by_name = defaultdict(list)
    for player in players:
        for name in _names_of(player):
            by_name[name].append(player)
    return {
        player: [other for other in by_name[folded(player.partner or "")] if other is not player] for player in players
    }


def _names_of(player: Player) -> set[str]:
    return {folded(player.name), folded(player.nickname or player.name), folded(player.shown_as)}
