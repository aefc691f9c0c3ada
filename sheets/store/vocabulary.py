"""The closed sets of words that rows use. Each value is as it is stored."""

from enum import IntEnum, StrEnum

from sqlalchemy import Dialect, String, TypeDecorator


class GameState(StrEnum):
    OPEN = "open"
    ACCEPTED = "accepted"
    RECALLED = "recalled"
    """Withdrawn from its draw, and its players have yet to be told."""
    WITHDRAWN = "withdrawn"

    @property
    def counts(self) -> bool:
        return self in (GameState.OPEN, GameState.ACCEPTED)

    @property
    def is_closed(self) -> bool:
        """Whether its table has finished with it."""
        return self in (GameState.ACCEPTED, GameState.WITHDRAWN)


class DisputeKind(StrEnum):
    RENEGE = "renege"
    MISBID = "misbid"
    SCORE = "score"
    MISDEAL = "misdeal"
    TABLE_TALK = "table-talk"
    SLOW_PLAY = "slow-play"
    LANGUAGE = "language"
    RULES = "rules"
    EMERGENCY = "emergency"
    OTHER = "other"


KIND_NAMES = {
    DisputeKind.RENEGE: "Renege",
    DisputeKind.MISBID: "Misbid",
    DisputeKind.SCORE: "Score",
    DisputeKind.MISDEAL: "Misdeal",
    DisputeKind.TABLE_TALK: "Table talk",
    DisputeKind.SLOW_PLAY: "Slow play",
    DisputeKind.LANGUAGE: "Language",
    DisputeKind.RULES: "Rules question",
    DisputeKind.EMERGENCY: "Emergency",
    DisputeKind.OTHER: "No reason given",
}
HOSTS_OWN = ""
"""In place of a team, for a note on a dispute that is about neither side."""


class ConductStep(StrEnum):
    WARNING = "warning"
    OUT = "out"
    REMOVED = "removed"
    BARRED = "barred"
    REINSTATED = "reinstated"
    DISQUALIFIED = "disqualified"
    DISQUALIFICATION_WITHDRAWN = "withdrawn"


class SanctionKind(StrEnum):
    """What a record of conduct did to a team or a game."""

    TEAM_OUT = "team-out"
    ENTRY_REMOVED = "entry-removed"
    """The team was deleted, because its draw was not yet published."""
    REPLACED = "replaced"
    UNSEATED = "unseated"
    FORFEITED = "forfeited"


class Exit(StrEnum):
    """Why a host took a team out of a tournament."""

    WITHDREW = "withdrew"
    REMOVED = "removed"
    DISQUALIFIED = "disqualified"
    BARRED = "barred"


class Qualifier(StrEnum):
    """Who has a tournament's place in the Tournament of Champions."""

    WINNERS = "winners"
    RUNNERS_UP = "runners-up"
    NOBODY = "nobody"


class Finish(IntEnum):
    WINNERS = 1
    RUNNERS_UP = 2


class PlayerOutcome(StrEnum):
    WON = "won"
    LOST = "lost"
    BYE = "bye"
    PART = "part"
    """Someone else held the seat at the end."""


class Word(TypeDecorator[StrEnum]):
    """A text column that is read as a member of one of these sets."""

    impl = String
    cache_ok = True

    def __init__(self, words: type[StrEnum], length: int) -> None:
        super().__init__(length)
        self.words = words

    @property
    def python_type(self) -> type[str]:
        return str

    def process_bind_param(self, value: StrEnum | None, dialect: Dialect) -> str | None:
        return None if value is None else str(value)

    def process_result_value(self, value: str | None, dialect: Dialect) -> StrEnum | None:
        return None if value is None else self.words(value)
