"""Checks on plain JSON values, whose errors name the place and the cause."""

import re
from collections.abc import Mapping, Sequence
from typing import TypeVar

Choice = TypeVar("Choice", bound=str)

_SHOWN_LENGTH = 30
# Control characters, line breaks, halves of surrogate pairs, and the marks that reverse the text after them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


class InvalidError(ValueError):
    """A value that is malformed, or that the rules do not allow. The message is written for a person."""


def shown(value: object) -> str:
    """A value as it may be quoted in a message."""
    if value is None:
        return "nothing"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, Mapping):
        return "an object"
    if isinstance(value, list):
        return "a list"
    text = _UNPRINTABLE.sub("?", str(value)[:_SHOWN_LENGTH])
    return f'"{text}"' if isinstance(value, str) else text


def read_number(value: object, place: str, least: int, most: int) -> int:
    # JavaScript cannot tell 3.0 from 3, so neither do we.
    if isinstance(value, int | float) and not isinstance(value, bool) and least <= value <= most and value % 1 == 0:
        return int(value)
    raise InvalidError(f"{place} must be a whole number from {least} to {most}, not {shown(value)}")


def read_choice(value: object, place: str, choices: Sequence[Choice]) -> Choice:
    for choice in choices:
        if value == choice:
            return choice
    raise InvalidError(f"{place} must be one of {', '.join(choices)}, not {shown(value)}")


def read_text(value: object, place: str, longest: int) -> str:
    if not isinstance(value, str):
        raise InvalidError(f"{place} must be text, not {shown(value)}")
    if len(value) > longest:
        raise InvalidError(f"{place} is longer than {longest} characters")
    if _UNPRINTABLE.search(value):
        raise InvalidError(f"{place} has a character that cannot be printed")
    if not value.strip(" "):
        raise InvalidError(f"{place} is empty")
    return value


def read_list(value: object, place: str, longest: int) -> list[object]:
    if not isinstance(value, list):
        raise InvalidError(f"{place} must be a list, not {shown(value)}")
    if len(value) > longest:
        raise InvalidError(f"{place} has {len(value)} items, and the limit is {longest}")
    return value


def read_object(value: object, place: str, keys: Sequence[Choice]) -> dict[Choice, object]:
    """Refuses unknown keys, so that a misspelt one is never passed over. A missing object reads as empty."""
    if value is None:
        return {}
    if not isinstance(value, Mapping):
        raise InvalidError(f"{place} must be an object, not {shown(value)}")
    for key in value:
        if key not in keys:
            raise InvalidError(f"{place} has an unknown key {shown(key)}; it takes {', '.join(keys)}")
    return {key: value[key] for key in keys if key in value}
