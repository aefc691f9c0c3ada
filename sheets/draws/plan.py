"""A draw's shape: its rounds, and where each game's two teams come from."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

MAX_TEAMS = 128

SourceKind = Literal["place", "winner", "loser", "first-loss", "pool"]
SOURCE_KINDS: tuple[SourceKind, ...] = ("place", "winner", "loser", "first-loss", "pool")


class Source(NamedTuple):
    """A place in the draw, the winner or loser of a pairing, or a rank in a pool.

    "first-loss" is a final's loser only if that was the unbeaten team, so it makes the second final a bye otherwise.
    """

    kind: SourceKind
    number: int
    rank: int = 0


@dataclass(frozen=True)
class Pairing:
    number: int
    """From 1, and after every pairing that feeds it."""
    round: int
    sources: tuple[Source, Source]
    pool: int | None = None


@dataclass
class Plan:
    titles: list[str] = field(default_factory=list)
    pairings: list[Pairing] = field(default_factory=list)

    def add_round(self, title: str, pairs: list[tuple[Source, Source]], pools: list[int] | None = None) -> list[int]:
        """Returns the new pairings' numbers."""
        self.titles.append(title)
        first = len(self.pairings) + 1
        for index, pair in enumerate(pairs):
            self.pairings.append(Pairing(first + index, len(self.titles), pair, pools[index] if pools else None))
        return list(range(first, first + len(pairs)))


def winners_of(numbers: list[int]) -> list[Source]:
    return [Source("winner", number) for number in numbers]


def in_pairs(sources: list[Source]) -> list[tuple[Source, Source]]:
    return list(zip(sources[::2], sources[1::2], strict=True))
