"""JSON from outside: game files as editors save them, and the bodies of requests."""

import json
import math
from pathlib import Path

from sheets.rules.game import Game
from sheets.rules.gamefile import read_game
from sheets.rules.reading import InvalidError, shown

MAX_FILE_BYTES = 1_000_000
MAX_DEPTH = 20
_MAX_DIGITS = 30


def read_game_file(path: Path) -> Game:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InvalidError(f"cannot be read: {error.strerror}") from error
    if len(data) > MAX_FILE_BYTES:
        raise InvalidError(f"is larger than the limit of {MAX_FILE_BYTES:,} bytes")
    return read_game(parse_json(data))


def parse_json(data: bytes) -> object:
    text = _decode(data)
    if not text.strip():
        raise InvalidError("there is nothing in it")
    too_deep = InvalidError(f"the JSON is nested more than {MAX_DEPTH} deep")
    try:
        value = json.loads(
            text, object_pairs_hook=_object, parse_int=_whole, parse_float=_finite, parse_constant=_finite
        )
    except json.JSONDecodeError as error:
        found = shown(text[error.pos :].splitlines()[0]) if text[error.pos :].strip() else "the end"
        cause = (
            "a comma with nothing after it"
            if text[: error.pos].rstrip().endswith(",") and found[1] in "]}"
            else error.msg
        )
        raise InvalidError(f"line {error.lineno}, column {error.colno}: broken JSON at {found} ({cause})") from error
    except RecursionError:
        raise too_deep from None
    level = [value]
    for _ in range(MAX_DEPTH):
        level = [child for parent in level for child in _children(parent)]
    if level:
        raise too_deep
    return value


def _decode(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    # What is not UTF-8 and has no byte-order mark is most likely Notepad's "ANSI".
    for attempt in (encoding, "cp1252") if encoding == "utf-8" else (encoding,):
        try:
            return data.decode(attempt).lstrip("\ufeff")
        except UnicodeDecodeError:
            continue
    raise InvalidError("it is not text in UTF-8, UTF-16 or Windows-1252")


def _children(value: object) -> list[object]:
    if isinstance(value, dict):
        return list(value.values())
    return value if isinstance(value, list) else []


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found:
            raise InvalidError(f"the key {shown(key)} is given twice in one object")
        found[key] = value
    return found


def _whole(digits: str) -> int:
    if len(digits) > _MAX_DIGITS:
        raise InvalidError(f"a number has more than {_MAX_DIGITS} digits")
    return int(digits)


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise InvalidError(f"{shown(text)} is not a usable number")
    return number
