"""JSON from outside: game files as editors save them, and the bodies of requests."""

import json
import math
from pathlib import Path

from sheets.files.raw import decode, read_bytes
from sheets.rules.game import Game
from sheets.rules.gamefile import read_game
from sheets.rules.reading import InvalidError, shown

MAX_FILE_BYTES = 1_000_000
MAX_DEPTH = 20
_MAX_DIGITS = 30


def read_game_file(path: Path) -> Game:
    return read_game(parse_json(read_bytes(path, MAX_FILE_BYTES)))


def parse_json(data: bytes) -> object:
    text = decode(data)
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
