"""Who is meant by a number or a name."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

from sheets.common.names import folded
from sheets.weekend.deeds import Deed, Merge, Recognise
from sheets.weekend.inputs import Player


class HasNames(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def nickname(self) -> str | None: ...
    @property
    def shown_as(self) -> str: ...


def names_of(player: HasNames) -> set[str]:
    return {folded(player.name), folded(player.nickname or player.name), folded(player.shown_as)}


def players_by_name(players: Iterable[Player]) -> dict[str, list[Player]]:
    """Gives those who answer to each name, folded."""
    by_name = defaultdict(list)
    for player in players:
        for name in names_of(player):
            by_name[name].append(player)
    return by_name


@dataclass(frozen=True, eq=False)
class Person:
    """A player on the roster, or a stranger, who is known only by name."""

    name: str
    player: Player | None = None

    @property
    def number(self) -> int | None:
        return self.player.number if self.player else None

    @property
    def identity(self) -> int | str:
        """Is equal for the same person, however the name is spelt."""
        return self.number or folded(self.name)


def person_of(player: Player) -> Person:
    return Person(player.shown_as, player)


class People:
    """The roster, with records that were merged counted as one."""

    def __init__(self, roster: Sequence[Player], deeds: Iterable[Deed]) -> None:
        self._records = roster
        self._by_number = {player.number: player for player in roster}
        self._recognised: dict[str, int] = {}
        for deed in deeds:
            if isinstance(deed, Recognise):
                self._recognised[folded(deed.name)] = deed.player
            elif isinstance(deed, Merge) and (kept := self.numbered(deed.into)):
                merged = self.numbered(deed.player)
                self._by_number |= {number: kept for number, one in self._by_number.items() if one is merged}
        self.roster = [player for player in roster if self._by_number[player.number] is player]

    def numbered(self, number: int | None) -> Player | None:
        return self._by_number.get(number or 0)

    def called(self, name: str) -> list[Player]:
        """Gives everyone who goes by this name, or did before their records were merged.

        The name on sheets is one person's. A full name or a nickname may be several people's.
        """
        wanted = folded(name)
        found = self._by_name.get(wanted, [])
        on_sheets = [player for player in found if folded(player.shown_as) == wanted]
        return list(dict.fromkeys(self._by_number[player.number] for player in on_sheets or found))

    @cached_property
    def _by_name(self) -> dict[str, list[Player]]:
        return players_by_name(self._records)

    def is_recognised(self, name: str) -> bool:
        return self.numbered(self._recognised.get(folded(name))) is not None

    def person(self, name: str, number: int | None = None) -> Person:
        """Finds whom a stored name stands for: the player of that number, or else the one player who has the name."""
        player = self.numbered(number) or self.numbered(self._recognised.get(folded(name)))
        found = [player] if player else self.called(name)
        return person_of(found[0]) if len(found) == 1 else Person(name)
