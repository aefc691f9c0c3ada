"""Which known player each row of a list means. People go by a name or by a handle, and either may change."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from sheets.common.names import folded
from sheets.desk.events.registration.listed import as_listed, registration_of
from sheets.rules.registration import Registration
from sheets.store.tournament_models import PlayerRow

Clue = Callable[[Registration], Hashable]


def identity_of(person: Registration) -> tuple[str, str, str]:
    return folded(person.name), folded(person.nickname or ""), folded(person.partner or "")


def _both_names(person: Registration) -> Hashable:
    return folded(person.name), folded(person.nickname or "")


def _handle(person: Registration) -> Hashable:
    return folded(person.nickname or person.name)


def _name(person: Registration) -> Hashable:
    return folded(person.name)


# The most telling first, so that a looser clue never takes a player whom another row names exactly.
_CLUES: tuple[Clue, ...] = (identity_of, _both_names, _name, _handle)


@dataclass(frozen=True)
class Match:
    player: PlayerRow | None = None
    could_be: Sequence[PlayerRow] = ()
    """If there is no `player`: those among whom a host must choose, unless this is someone new."""


class Matcher:
    """A player is known both as an earlier list had them, and as they are now."""

    def __init__(self, players: Iterable[PlayerRow]) -> None:
        self._by_clue: dict[tuple[Clue, Hashable], dict[PlayerRow, None]] = defaultdict(dict)
        for player in players:
            for known in {as_listed(player), registration_of(player)}:
                for clue in _CLUES:
                    self._by_clue[clue, clue(known)][player] = None

    def match(self, rows: Sequence[Registration], told: Mapping[int, PlayerRow | None] | None = None) -> list[Match]:
        """`told` is what a host has said, by a row's place. None there means someone new."""
        matches = {place: Match(player) for place, player in (told or {}).items()}
        taken = {match.player for match in matches.values()}
        doubts: dict[int, list[PlayerRow]] = {}
        for clue in _CLUES:
            waiting = [place for place in range(len(rows)) if place not in matches]
            rivals = Counter(clue(rows[place]) for place in waiting)
            for place in waiting:
                row = rows[place]
                free = [player for player in self._by_clue.get((clue, clue(row)), ()) if player not in taken]
                is_sure = len(free) == rivals[clue(row)] == 1 and not _has_another_real_name(row, free[0], clue)
                if is_sure or (free and clue is identity_of):
                    matches[place] = Match(free[0])
                    taken.add(free[0])
                else:
                    doubts[place] = [*doubts.get(place, ()), *free]
        unsure = {
            place: [player for player in dict.fromkeys(found) if player not in taken] for place, found in doubts.items()
        }
        return [matches.get(place) or Match(could_be=unsure[place]) for place in range(len(rows))]

    def called(self, name: str) -> PlayerRow | None:
        """Gives the one player who has this name or handle."""
        found = {player for clue in (_name, _handle) for player in self._by_clue.get((clue, folded(name)), ())}
        return found.pop() if len(found) == 1 else None


def _has_another_real_name(row: Registration, player: PlayerRow, clue: Clue) -> bool:
    """Two people may well choose one handle."""
    return clue is _handle and bool(row.nickname and player.nickname) and player.name != player.nickname


def as_meant(row: Registration, player: PlayerRow) -> Registration:
    """Gives the row with the player's real name, if all that it has is a handle."""
    is_handle = folded(row.name) in (folded(player.nickname or ""), folded(as_listed(player).nickname or ""))
    if row.nickname or not (is_handle or len(row.name.split()) < min(2, len(player.name.split()))):
        return row
    return replace(row, name=player.name, nickname=player.nickname or row.name)
