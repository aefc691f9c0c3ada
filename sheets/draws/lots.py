"""Drawing by lot. The same seed and the same entrants give the same draw."""

import random
from collections.abc import Collection, Mapping, Sequence

from sheets.draws.knockout import bracket_order

_TRIES = 200


def drawn_order(teams: Sequence[int], seed: int, points: Mapping[int, int] | None = None) -> list[int]:
    """The teams, place by place. With `points`, the places that have byes go to the most, and a tie to the lot."""
    chance, order = random.Random(seed), list(teams)
    chance.shuffle(order)
    if points is None:
        return order
    byes = len(bracket_order(len(order))) - len(order)
    order.sort(key=lambda team: -points[team])
    return chance.sample(order[:byes], byes) + chance.sample(order[byes:], len(order) - byes)


def drawn_partners(
    players: Sequence[int], seed: int, earlier: Collection[frozenset[int]]
) -> tuple[list[tuple[int, int]], int | None]:
    """Pairs, and the odd player out. It draws again, up to a point, to avoid an `earlier` pair or odd player."""
    chance = random.Random(seed)

    def repeats(order: list[int]) -> int:
        return sum(frozenset(order[index : index + 2]) in earlier for index in range(0, len(order), 2))

    order = min((chance.sample(players, len(players)) for _ in range(_TRIES)), key=repeats)
    return list(zip(order[::2], order[1::2], strict=False)), order[-1] if len(order) % 2 else None
