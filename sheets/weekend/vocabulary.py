"""The closed sets of words that decisions use. Each value is as it is stored."""

from enum import IntEnum, StrEnum


class GameState(StrEnum):
    OPEN = "open"
    ACCEPTED = "accepted"
    RECALLED = "recalled"
    """Withdrawn from its draw, and its players have yet to be told."""
    WITHDRAWN = "withdrawn"
    UNDONE = "undone"
    """Setting it up was undone before anyone began it, so nothing shows it."""

    @property
    def counts(self) -> bool:
        return self in (GameState.OPEN, GameState.ACCEPTED)

    @property
    def is_closed(self) -> bool:
        """Says whether its table has finished with it."""
        return self not in (GameState.OPEN, GameState.RECALLED)


class ConductStep(StrEnum):
    WARNING = "warning"
    OUT = "out"
    REMOVED = "removed"
    BARRED = "barred"
    REINSTATED = "reinstated"
    DISQUALIFIED = "disqualified"
    DISQUALIFICATION_WITHDRAWN = "withdrawn"


class Exit(StrEnum):
    """Why a team is out of a tournament, if not by losing."""

    WITHDREW = "withdrew"
    REMOVED = "removed"
    DISQUALIFIED = "disqualified"
    BARRED = "barred"


EXIT_NAMES = {
    Exit.WITHDREW: "Withdrew",
    Exit.REMOVED: "Removed by a host",
    Exit.DISQUALIFIED: "Disqualified",
    Exit.BARRED: "Barred by the board",
}


class Qualifier(StrEnum):
    """Who has a tournament's place in the Tournament of Champions."""

    WINNERS = "winners"
    RUNNERS_UP = "runners-up"
    NOBODY = "nobody"


class Finish(IntEnum):
    WINNERS = 1
    RUNNERS_UP = 2


def with_title(title: str | None, players: str) -> str:
    """Names a team as it is shown, like "Deuces (Ace & Trey)"."""
    return f"{title} ({players})" if title else players
