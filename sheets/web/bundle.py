"""Joins the ES modules, and the style sheets, into one file each, named by its content.

On slow Wi-Fi every further file costs a round trip, and one file can never be half updated.
Modules keep to `import { a, b } from "./c.js"` and `export const|function|class`, with no cycles. They end up in one
scope, so no two may declare the same name at their top level.
"""

import hashlib
import re
from collections import Counter
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from string import ascii_letters

import rcssmin
import rjsmin

_IMPORT = re.compile(r'^import \{(?:\s*\w+,)*\s*\w*\s*\} from "(\.[^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=const |class |function |async function )", re.MULTILINE)
_DECLARATION = re.compile(r"^(?:const|let|class|function|async function) (\w+)", re.MULTILINE)
_WORD = re.compile(r"\w+")
_PROPERTY = re.compile(r'(?<!\.)\.(\w+)|[{,](\w+):|"(\w+)"')
_OTHER_MODULE_SYNTAX = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)


@dataclass(frozen=True)
class Asset:
    content: bytes
    mimetype: str

    @property
    def digest(self) -> str:
        return hashlib.sha256(self.content).hexdigest()[:12]


def script(entry: Path, short_names: bool = False) -> Asset:
    sources: dict[Path, str] = {}
    declared: dict[str, Path] = {}

    def link(path: Path, importers: tuple[Path, ...]) -> None:
        if path in importers:
            raise ValueError(f"{path} imports itself through {importers[-1]}")
        if path in sources:
            return
        source = path.read_text(encoding="utf-8")
        for imported in _IMPORT.findall(source):
            link((path.parent / imported).resolve(), (*importers, path))
        source = _EXPORT.sub("", _IMPORT.sub("", source))
        if unsupported := _OTHER_MODULE_SYNTAX.search(source):
            raise ValueError(f"{path} cannot be bundled: {unsupported[0]}")
        for name in _DECLARATION.findall(source):
            if declared.setdefault(name, path) != path:
                raise ValueError(f"{path} and {declared[name]} both declare {name}: rename one")
        sources[path] = source

    link(entry.resolve(), ())
    code = rjsmin.jsmin("\n".join(['"use strict";{', *sources.values(), "}"]))
    return Asset((_shortened(code, set(declared)) if short_names else code).encode(), "text/javascript")


def _shortened(code: str, top_level: set[str]) -> str:
    """Saves 2 kB on the wire. A name is left alone if it could be a plain word, a property or a quoted key."""
    kept = {name for found in _PROPERTY.findall(code) for name in found}
    counts = Counter(word for word in _WORD.findall(code) if word in top_level and word[1:] != word[1:].lower())
    letters = ("".join(each) for length in (1, 2, 3) for each in product(ascii_letters, repeat=length))
    short = {name: f"${next(letters)}" for name, _ in counts.most_common() if name not in kept}
    return _WORD.sub(lambda found: short.get(found[0], found[0]), code)


def styles(*paths: Path) -> Asset:
    return Asset(rcssmin.cssmin("".join(path.read_text(encoding="utf-8") for path in paths)).encode(), "text/css")
