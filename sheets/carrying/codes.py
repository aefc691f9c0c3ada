"""A sheet that a phone shows as QR codes (static/carry/codes.js, docs/formats.md)."""

import hashlib
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from sheets.carrying.packed import unpack
from sheets.common.codes import read_code, read_secret
from sheets.ledger.fields import MAX_TIME, read_id
from sheets.ledger.fingerprint import CODE_LETTERS
from sheets.ledger.signing import MAX_SIGNATURE_POINTS
from sheets.rules.reading import InvalidError, read_list, read_number

FORMAT = 1
PREFIX = "SPADES:"
CHECK_BYTES = 4
STROKE_STEP = 4
LASTING_KEYS = ("v", "pen", "phone")
"""An entry that lacks one of these has the value of the entry before."""

MAX_CODES = 50
MAX_DIGITS = 2200
MAX_FILE_BYTES = 250_000
_MAX_ENTRIES = 3000
_KEY_DIGEST_BYTES = 32
_ID_LENGTH = 14
_HEAD_BYTES = 3 + CHECK_BYTES
_CODE = re.compile(rf"(?:{PREFIX}|https?://[^/\s]+/host/carried/)([0-9]+)")
_DAMAGED = "That code is damaged, or was not made by Spades Sheets. Read it again, or type the result."


@dataclass(frozen=True, kw_only=True)
class Part:
    """What one QR code holds."""

    digits: str
    index: int
    count: int
    check: bytes
    """Of the whole sheet, so it is the same in all of its parts."""
    share: bytes


@dataclass(frozen=True, kw_only=True)
class CarriedSheet:
    sheet_id: str
    key_digest: str
    recovery_code: str | None
    game_code: str | None
    """From the slip that the game was begun with."""
    entries: Sequence[dict[str, object]]
    """Each has a well-formed id. A signature has its statement's fingerprint in place of the statement."""


def digits_in(texts: Iterable[str]) -> list[str]:
    """Those of these texts that are a sheet's codes, without their prefixes."""
    return [found[1] for text in texts if (found := _CODE.fullmatch(text.strip()))]


def read_part(digits: str) -> Part:
    if len(digits) > MAX_DIGITS:
        raise InvalidError(f"That code is longer than the limit of {MAX_DIGITS:,} digits, so no phone made it.")
    if not re.fullmatch("([0-9]{5})*([0-9]{3})?", digits):
        raise InvalidError(_DAMAGED)
    try:
        data = b"".join(int(group).to_bytes(len(group) // 2) for group in re.findall(".{5}|.{3}", digits))
    except OverflowError:
        raise InvalidError(_DAMAGED) from None
    if len(data) <= _HEAD_BYTES:
        raise InvalidError(_DAMAGED)
    form, index, count = data[:3]
    if form != FORMAT:
        raise InvalidError("That code is damaged, or is from a newer version of Spades Sheets. Type the result.")
    if not index < count <= MAX_CODES:
        raise InvalidError(_DAMAGED)
    return Part(digits=digits, index=index, count=count, check=data[3:_HEAD_BYTES], share=data[_HEAD_BYTES:])


def with_part(parts: Sequence[Part], new: Part) -> list[Part]:
    """In order, and each once. A part of another sheet begins afresh."""
    others = [part for part in parts if (part.check, part.count) == (new.check, new.count) and part.index != new.index]
    return sorted([*others, new], key=lambda part: part.index)


def missing_from(parts: Sequence[Part]) -> list[int]:
    """The numbers, as the phone shows them, of the codes still to be read."""
    read = {part.index for part in parts}
    return [index + 1 for index in range(parts[0].count) if index not in read]


def read_sheet(parts: Sequence[Part]) -> CarriedSheet:
    whole = b"".join(part.share for part in parts)
    if not parts or missing_from(parts) or hashlib.sha256(whole).digest()[:CHECK_BYTES] != parts[0].check:
        raise InvalidError(_DAMAGED)
    key_digest = whole[:_KEY_DIGEST_BYTES]
    try:
        sheet_id, recovery_code, game_code, entries = _four_values(unpack(whole[_KEY_DIGEST_BYTES:]))
        return CarriedSheet(
            sheet_id=read_secret(sheet_id, "its id"),
            key_digest=key_digest.hex(),
            recovery_code=None if recovery_code is None else read_code(recovery_code),
            game_code=None if game_code is None else read_code(game_code),
            entries=_whole_entries(read_list(entries, "its list of taps", _MAX_ENTRIES), key_digest),
        )
    except InvalidError as error:
        raise InvalidError(f"That code holds no score sheet: {str(error).rstrip('.')}.") from error


def _four_values(value: object) -> list[object]:
    if not (isinstance(value, list) and len(value) == 4):
        raise InvalidError("it is not laid out as one")
    return value


def _whole_entries(short_entries: Sequence[object], key_digest: bytes) -> list[dict[str, object]]:
    entries = []
    lasting: dict[str, object] = dict.fromkeys(LASTING_KEYS)
    entry_id = ""
    seconds = 0
    for short in short_entries:
        if not isinstance(short, dict):
            raise InvalidError("a tap in it cannot be read")
        lasting |= {key: short[key] for key in LASTING_KEYS if key in short}
        entry_id = read_id(short["id"], "an id") if "id" in short else _id_after(key_digest, entry_id)
        seconds += read_number(short.get("at"), "a time", -MAX_TIME, MAX_TIME)
        entry = {**short, **lasting, "id": entry_id, "at": 1000 * seconds}
        if "strokes" in short:
            strokes = read_list(short["strokes"], "a signature", MAX_SIGNATURE_POINTS)
            entry["strokes"] = [_whole_stroke(stroke) for stroke in strokes]
        entries.append(entry)
    return entries


def _id_after(key_digest: bytes, entry_id: str) -> str:
    """As static/sync/entry-ids.js makes it."""
    digest = hashlib.sha256(key_digest + entry_id.encode()).digest()
    return "".join(CODE_LETTERS[byte % len(CODE_LETTERS)] for byte in digest[:_ID_LENGTH]).lower()


def _whole_stroke(short: object) -> list[int]:
    """Each x and y is given as its distance from the one before, in steps."""
    values = [0, 0]
    for step in read_list(short, "a stroke", 2 * MAX_SIGNATURE_POINTS):
        values.append(values[-2] + STROKE_STEP * read_number(step, "a stroke's point", -1000, 1000))
    return values[2:]
