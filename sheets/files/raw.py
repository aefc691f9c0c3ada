"""Bytes from outside: reading them within a limit, as text, or as a zip."""

import io
import json
import re
import zipfile
from pathlib import Path

from sheets.rules.reading import InvalidError

# What Excel's plain, Macintosh and MS-DOS formats write in the West.
_OLD_ENCODINGS = ("cp1252", "mac_roman", "cp850")
_ODD_IN_A_WORD = re.compile(r"[a-z][À-ÞŠŽŒŸ]|\w[^\w\x00-\x7f’\xa0]|[^\w\x00-\x7f’\xa0]\w|[ƒˆ]")
_MOST_MEMBERS = 1000


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InvalidError(f"cannot be read: {error.strerror}") from error
    if len(data) > limit:
        raise InvalidError(f"is larger than the limit of {limit:,} bytes")
    return data


def decode(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding).lstrip("\ufeff")
    except UnicodeDecodeError:
        if encoding != "utf-8":
            raise InvalidError("it is not text in UTF-8, UTF-16 or Windows-1252") from None
    readings = (data.decode(each, errors="replace") for each in _OLD_ENCODINGS)
    return min(readings, key=lambda text: len(_ODD_IN_A_WORD.findall(text)))


def open_zip(data: bytes, unpacked_limit: int) -> zipfile.ZipFile:
    """Python never unpacks a member past its stated size, so the stated sizes can be trusted."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except (zipfile.BadZipFile, ValueError, NotImplementedError) as error:
        raise InvalidError("it is damaged, or cut short") from error
    members = archive.infolist()
    if len(members) > _MOST_MEMBERS or sum(each.file_size for each in members) > unpacked_limit:
        raise InvalidError(f"it unpacks to more than the limit of {unpacked_limit:,} bytes")
    # Other methods unpack a whole block before its size is looked at.
    if any(each.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for each in members):
        raise InvalidError("it is packed in a way that cannot be read")
    return archive
