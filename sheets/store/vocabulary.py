"""The closed sets of words that rows use. Each value is as it is stored."""

from enum import StrEnum

from sqlalchemy import Dialect, String, TypeDecorator


class DisputeKind(StrEnum):
    RENEGE = "renege"
    BID = "bid"
    CARD = "card"
    OUT_OF_TURN = "out-of-turn"
    RENOUNCE = "renounce"
    SPADES_LED = "spades-led"
    CLAIM = "claim"
    MISBID = "misbid"
    SCORE = "score"
    MISDEAL = "misdeal"
    TABLE_TALK = "table-talk"
    SLOW_PLAY = "slow-play"
    LANGUAGE = "language"
    ONLOOKERS = "onlookers"
    THROWN = "thrown"
    RULES = "rules"
    EMERGENCY = "emergency"
    OTHER = "other"


KIND_NAMES = {
    DisputeKind.RENEGE: "Renege",
    DisputeKind.BID: "What was bid",
    DisputeKind.CARD: "Exposed card",
    DisputeKind.OUT_OF_TURN: "Out of turn",
    DisputeKind.RENOUNCE: "Caught in time",
    DisputeKind.SPADES_LED: "Spades led early",
    DisputeKind.CLAIM: "Claiming the rest",
    DisputeKind.MISBID: "Misbid",
    DisputeKind.SCORE: "Score",
    DisputeKind.MISDEAL: "Misdeal",
    DisputeKind.TABLE_TALK: "Table talk",
    DisputeKind.SLOW_PLAY: "Slow play",
    DisputeKind.LANGUAGE: "Language",
    DisputeKind.ONLOOKERS: "Onlookers",
    DisputeKind.THROWN: "Losing on purpose",
    DisputeKind.RULES: "Rules question",
    DisputeKind.EMERGENCY: "Emergency",
    DisputeKind.OTHER: "No reason given",
}
HOSTS_OWN = ""
"""In place of a team, for a note on a dispute that is about neither side."""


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
