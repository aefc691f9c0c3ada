"""Reads JSON values that a phone has packed into few bytes (static/carry/packed.js).

Each value begins with a byte, its tag. Under WORD, that byte is itself a small number. Phones carry their own copy of
these tables, so change nothing in them, and add words only at the end. Then run `python -m scripts.twin_tables`.
"""

from enum import IntEnum

from sheets.rules.reading import InvalidError


class Tag(IntEnum):
    WORD = 64
    """Plus a place in WORDS."""
    EARLIER_SHAPE = 216
    """Plus the number of an earlier object that has the same keys. Its values follow."""
    NULL = 248
    TRUE = 249
    FALSE = 250
    NUMBER = 251
    TEXT = 252
    EARLIER_TEXT = 253
    LIST = 254
    OBJECT = 255
    """A list of its keys, and then its values."""


WORDS = """
    id v kind at pen phone hand seat N E S W NS EW
    start setup bid nil-tricks tricks renege misbid misdeal redeal trick-penalty correct time undo sign reopen turn-in
    rules players first_dealer paper_hands zone score bags sets took count to after target statement typed strokes
    bids nil_tricks misdeals redeals reneges nil blind-nil
    floor lead hands minutes time_called tiebreak_bags set bag_points bag_limit bag_penalty blind_nil failed_nil alt
    suicide_least finish-hand stop total carried minus-bid zero helps-partner ignored
    America/New_York America/Chicago America/Denver America/Los_Angeles
""".split()  # noqa: SIM905 - a list would take a line for each.

_CONSTANTS: dict[int, object] = {Tag.NULL: None, Tag.TRUE: True, Tag.FALSE: False}
_DEEPEST = 8
_LONGEST_TEXT_BYTES = 2000
_LONGEST_COUNT_BYTES = 8


def unpack(data: bytes) -> object:
    reader = _Reader(data)
    try:
        value = reader.value(depth=0)
    except (IndexError, UnicodeDecodeError):
        raise InvalidError("it is cut short, or holds something that this version cannot read") from None
    if reader.position != len(data):
        raise InvalidError("it goes on after its end")
    return value


class _Reader:
    def __init__(self, data: bytes) -> None:
        self.position = 0
        self._data = data
        self._texts: list[str] = []
        self._shapes: list[list[str]] = []

    def value(self, depth: int) -> object:
        if depth > _DEEPEST:
            raise InvalidError("it is nested too deeply")
        tag = self._byte()
        if tag < Tag.WORD:
            return _unfolded(tag)
        if tag < Tag.EARLIER_SHAPE:
            return WORDS[tag - Tag.WORD]
        if tag < Tag.NULL:
            return self._object(self._shapes[tag - Tag.EARLIER_SHAPE], depth)
        match tag:
            case Tag.NUMBER:
                return _unfolded(self._count())
            case Tag.TEXT:
                return self._text()
            case Tag.EARLIER_TEXT:
                return self._texts[self._count()]
            case Tag.LIST:
                return [self.value(depth + 1) for _ in range(self._count())]
            case Tag.OBJECT:
                return self._object(self._shape(depth), depth)
        return _CONSTANTS[tag]

    def _byte(self) -> int:
        self.position += 1
        return self._data[self.position - 1]

    def _count(self) -> int:
        """Seven bits a byte, lowest first. The eighth says that more follow."""
        count = 0
        for place in range(_LONGEST_COUNT_BYTES):
            more, bits = divmod(self._byte(), 128)
            count += bits << (7 * place)
            if not more:
                return count
        raise InvalidError("a number in it is too large")

    def _text(self) -> str:
        length = self._count()
        if length > _LONGEST_TEXT_BYTES:
            raise InvalidError("a text in it is too long")
        self._texts.append(bytes(self._byte() for _ in range(length)).decode())
        return self._texts[-1]

    def _shape(self, depth: int) -> list[str]:
        keys = self.value(depth + 1)
        if not (isinstance(keys, list) and all(isinstance(key, str) for key in keys)):
            raise InvalidError("a key in it is not text")
        self._shapes.append(keys)
        return keys

    def _object(self, keys: list[str], depth: int) -> dict[str, object]:
        return {key: self.value(depth + 1) for key in keys}


def _unfolded(folded: int) -> int:
    """Whole numbers are counted 0, −1, 1, −2, 2, so that small ones of either sign are short."""
    half, is_negative = divmod(folded, 2)
    return -half - 1 if is_negative else half
