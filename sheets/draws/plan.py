"""A draw's shape: its rounds, and where each game's two teams come from."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

MAX_TEAMS = 128


class SourceKind(StrEnum):
    """The ways in which a team reaches a pairing. The values are stored."""

    PLACE = "place"
    """It was drawn into a numbered place."""
    WINNER = "winner"
    """It won an earlier pairing."""
    LOSER = "loser"
    """It lost an earlier pairing."""
    FIRST_LOSS = "first-loss"
    """It came to a final unbeaten and lost. If it won instead, there is no such team, and no second final."""
    POOL = "pool"
    """It finished at a given rank in a pool."""
    BEATEN = "beaten"
    """It lost an earlier pairing, and with it any hope of the title. A team that forfeits does not come."""
    FIRST_DEFEAT = "first-defeat"
    """It began in this pairing of the first round, and lost its first game: there, or after a bye."""
    ALSO_RAN = "also-ran"
    """It finished qualifying at a given rank, which missed the playoff."""


class Source(NamedTuple):
    """Where one of a pairing's two teams comes from. It is stored as a JSON list, in this order."""

    kind: SourceKind
    number: int
    """The number of the place, the earlier pairing or the pool."""
    rank: int = 0
    """The rank in the pool, from 1. Other kinds have none."""


NO_PLACE = Source(SourceKind.PLACE, 0)
"""Places are counted from 1, so this one never has a team."""
OUT_OF_THE_RUNNING = (SourceKind.BEATEN, SourceKind.FIRST_DEFEAT, SourceKind.ALSO_RAN)


@dataclass(frozen=True)
class Pairing:
    """One game of a draw, before its teams are known."""

    number: int
    """Counted from 1, and higher than that of every pairing that feeds it."""
    round: int
    sources: tuple[Source, Source]
    pool: int | None = None


@dataclass
class Plan:
    """Every round's title and every pairing of a draw."""

    titles: list[str] = field(default_factory=list)
    pairings: list[Pairing] = field(default_factory=list)
    numbers_taken: int = 0
    """The highest number of any pairing that is left out."""

    @property
    def next_number(self) -> int:
        return max(self.numbers_taken, self.pairings[-1].number if self.pairings else 0) + 1

    def add_round(self, title: str, pairs: list[tuple[Source, Source]], pools: list[int] | None = None) -> list[int]:
        """Adds a round, and returns its pairings' numbers. `pools` gives the pool of each pair."""
        self.titles.append(title)
        numbers = []
        for index, pair in enumerate(pairs):
            pairing = Pairing(
                number=self.next_number,
                round=len(self.titles),
                sources=pair,
                pool=pools[index] if pools else None,
            )
            self.pairings.append(pairing)
            numbers.append(pairing.number)
        return numbers


def winners_of(numbers: list[int]) -> list[Source]:
    return [Source(SourceKind.WINNER, number) for number in numbers]


def losers_of(numbers: list[int]) -> list[Source]:
    return [Source(SourceKind.LOSER, number) for number in numbers]


def in_pairs(sources: list[Source]) -> list[tuple[Source, Source]]:
    """The first with the second, the third with the fourth, and so on."""
    return list(zip(sources[::2], sources[1::2], strict=True))
