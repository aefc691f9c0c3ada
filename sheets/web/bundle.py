"""Joins the ES modules, and the style sheets, into one file each, named by its content.

On slow Wi-Fi every further file costs a round trip, and one file can never be half updated.
Modules keep to `import { a, b } from "./c.js"` and `export const|function|class`, with no cycles. They end up in one
scope, so no two may declare the same name at their top level.
"""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path

import rcssmin
import rjsmin

_IMPORT = re.compile(r'^import \{(?:\s*\w+,)*\s*\w*\s*\} from "(\.[^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=const |class |function |async function )", re.MULTILINE)
_DECLARATION = re.compile(r"^(?:const|let|class|function|async function) (\w+)", re.MULTILINE)
_OTHER_MODULE_SYNTAX = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)


@dataclass(frozen=True)
class Asset:
    content: bytes
    mimetype: str

    @property
    def digest(self) -> str:
        return hashlib.sha256(self.content).hexdigest()[:12]


def script(entry: Path) -> Asset:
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
    return Asset(rjsmin.jsmin("\n".join(['"use strict";{', *sources.values(), "}"])).encode(), "text/javascript")


def styles(*paths: Path) -> Asset:
    return Asset(rcssmin.cssmin("".join(path.read_text(encoding="utf-8") for path in paths)).encode(), "text/css")
