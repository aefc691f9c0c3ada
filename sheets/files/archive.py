"""An event's archive: a zip of one manifest, and a file of JSON lines for each table (docs/formats.md)."""

import base64
import io
import json
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Mapping

from sheets.files.json_input import parse_json
from sheets.files.raw import open_zip
from sheets.rules.reading import InvalidError, read_number

FORMAT = 3
KIND = "spades-sheets event"
# A game of eight hands takes about 7,000 bytes, or 50,000 unpacked. A photo takes up to 200,000 more.
MAX_ARCHIVE_BYTES = 100_000_000
MAX_UNPACKED_BYTES = 1_000_000_000
# One entry could fill a sheet, and writing it as a string can double it.
MAX_LINE_BYTES = 2_100_000

# A real archive unpacks to about seven times its size.
_MOST_SHRINKING = 40
_LEAST_UNPACKED = 10_000_000
_MANIFEST = "manifest.json"
# The schemas of the releases whose manifests do not name one.
_SCHEMA_OF_FORMAT = {1: "0005", 2: "0022"}


def write_archive(schema: str, tables: Iterable[tuple[str, Iterable[Mapping[str, object]]]]) -> bytes:
    """An archive of these tables, each given as its name and its rows. None is made that could not be read."""
    file = io.BytesIO()
    counts = {}
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, rows in tables:
            counts[name] = 0
            with archive.open(f"{name}.jsonl", "w") as member:
                for row in rows:
                    member.write(json.dumps(row, separators=(",", ":"), default=_as_text).encode() + b"\n")
                    counts[name] += 1
        archive.writestr(_MANIFEST, json.dumps({"kind": KIND, "format": FORMAT, "schema": schema, "rows": counts}))
        unpacked = sum(member.file_size for member in archive.infolist())
    if file.tell() > MAX_ARCHIVE_BYTES or unpacked > MAX_UNPACKED_BYTES:
        raise InvalidError("This event is too large for an archive. To move it, download a backup and restore that.")
    return file.getvalue()


def _as_text(value: object) -> str:
    """For what JSON has no form for: a photo, or a date."""
    return base64.b64encode(value).decode() if isinstance(value, bytes) else str(value)


class Archive:
    """An archive that is being read. Its rows are unpacked one at a time, as they are asked for."""

    def __init__(self, data: bytes) -> None:
        if len(data) > MAX_ARCHIVE_BYTES:
            raise InvalidError(f"it is larger than the limit of {MAX_ARCHIVE_BYTES:,} bytes")
        if not data.startswith(b"PK"):
            raise InvalidError("it is not an event's archive")
        self._zip = open_zip(data, min(MAX_UNPACKED_BYTES, _LEAST_UNPACKED + _MOST_SHRINKING * len(data)))
        manifest = next(self._lines(_MANIFEST), {}) if _MANIFEST in self._zip.namelist() else {}
        counts = manifest.get("rows")
        if manifest.get("kind") != KIND or not isinstance(counts, dict):
            raise InvalidError("it is not an event's archive")
        its_format = read_number(manifest.get("format"), "its format", 1, 999)
        if its_format > FORMAT:
            raise InvalidError("it was written by a newer Spades Sheets. Install that version to open it")
        self.schema = _SCHEMA_OF_FORMAT.get(its_format) or str(manifest.get("schema"))
        """The revision of the database that its rows are from."""
        members = [name.removesuffix(".jsonl") for name in self._zip.namelist() if name.endswith(".jsonl")]
        self.tables = {*counts, *members}
        self._counts = counts

    def rows(self, table: str) -> Iterator[dict[str, object]]:
        count = 0
        for row in self._lines(f"{table}.jsonl"):
            count += 1
            yield row
        if count != self._counts.get(table):
            raise InvalidError(f"{table}.jsonl does not have as many rows as the manifest says")

    def _lines(self, name: str) -> Iterator[dict[str, object]]:
        try:
            with self._zip.open(name) as member:
                lines = iter(lambda: member.readline(MAX_LINE_BYTES + 1), b"")
                for number, line in enumerate(lines, 1):
                    yield _row(line, f"{name}, line {number}")
        except (KeyError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, UnicodeError, OSError) as error:
            raise InvalidError(f"{name} is missing or damaged") from error
        except InvalidError:
            raise
        except ValueError:
            raise InvalidError(f"{name} is damaged") from None


def _row(line: bytes, place: str) -> dict[str, object]:
    if len(line) > MAX_LINE_BYTES:
        raise InvalidError(f"{place} is longer than the limit of {MAX_LINE_BYTES:,} bytes")
    try:
        row = parse_json(line)
    except InvalidError as error:
        raise InvalidError(f"{place}: {error}") from error
    if not isinstance(row, dict):
        raise InvalidError(f"{place} is not an object")
    return row
