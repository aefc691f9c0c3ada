"""Finding people on a roster: by what a host types, or as each other's usual partners."""

from collections.abc import Sequence

from sheets.common.names import folded
from sheets.weekend.inputs import Player
from sheets.weekend.people import players_by_name
from sheets.weekend.replay import Weekend
from sheets.weekend.seating import may_play


def players_matching(players: Sequence[Player], typed: str) -> list[Player]:
    """Those with the text anywhere in their names or number."""
    wanted = folded(typed)
    return [player for player in players if wanted in folded(f"{player.name} {player.shown_as} {player.number}")]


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


def without_partners(weekend: Weekend) -> list[Player]:
    """Gives those who have no usual partner, or whose partner has not come. Any who are checked in come first."""
    players = may_play(weekend)
    pairs = usual_pairs(players)
    paired = {one for pair in pairs for one, other in (pair, pair[::-1]) if other.checked_in or not one.checked_in}
    return sorted((player for player in players if player not in paired), key=lambda player: not player.checked_in)


def _partners_named(players: Sequence[Player]) -> dict[Player, list[Player]]:
    """For each player, everyone whom their "usual partner" could mean."""
    by_name = players_by_name(players)
    return {
        player: [other for other in by_name[folded(player.partner or "")] if other is not player] for player in players
    }
