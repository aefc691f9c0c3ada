"""The closed sets of words that entries use. Each value is as it is stored and sent (docs/phone-api.md)."""

from enum import StrEnum


class EntryKind(StrEnum):
    START = "start"
    SETUP = "setup"
    BID = "bid"
    NIL_TRICKS = "nil-tricks"
    TRICKS = "tricks"
    RENEGE = "renege"
    MISBID = "misbid"
    MISDEAL = "misdeal"
    REDEAL = "redeal"
    TRICK_PENALTY = "trick-penalty"
    CORRECT = "correct"
    PUT_IN = "put-in"
    TIME = "time"
    UNDO = "undo"
    SIGN = "sign"
    REOPEN = "reopen"
    PEN = "pen"
    SETTLE = "settle"
    HOSTED = "hosted"
    RULING = "ruling"
    CLOCK = "clock"
    CALL_TIME = "call-time"
    AWAY = "away"
    BACK = "back"
    SUBSTITUTE = "substitute"
    SAT_IN = "sat-in"
    HAND_OVER = "hand-over"
    KEEP_PEN = "keep-pen"
    TURN_IN = "turn-in"
    PAPER_TOTALS = "paper-totals"
    CERTIFY = "certify"
    ACCEPT = "accept"
    REVISE = "revise"


class Effect(StrEnum):
    """What a ruling does to the sheet."""

    NONE = "none"
    BID = "bid"
    CORRECT = "correct"
    RENEGE = "renege"
    MISBID = "misbid"
    ADJUST = "adjust"
    MOVE_TRICKS = "move-tricks"
    REPLAY = "replay"
    FORFEIT = "forfeit"
    DISQUALIFY = "disqualify"


class MarkKind(StrEnum):
    """What a player did that is remarked on beside a hand."""

    OUT_OF_TURN = "out-of-turn"
    RENEGE = "renege"
    MISBID = "misbid"
    TRICK_PENALTY = "trick-penalty"


class Writer(StrEnum):
    """Who may write a kind of entry. A host may write any."""

    ANY_PHONE = "any-phone"
    SCOREKEEPER = "scorekeeper"
    SCOREKEEPER_AT_HOME = "scorekeeper-at-home"
    """In an event, only a host."""
    HOST = "host"


class When(StrEnum):
    """What state a sheet must be in to take a kind of entry."""

    ALWAYS = "always"
    IN_AN_EVENT = "in-an-event"
    """Signed or not. If the entry changes what was signed, the signatures become void."""
    UNTIL_TURNED_IN = "until-turned-in"
    """After that, only from a host."""
    UNTIL_SIGNED = "until-signed"
    """After that, the sheet must be reopened."""
