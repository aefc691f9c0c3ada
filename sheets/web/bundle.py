"""Joins the ES modules, and the style sheets, into one file each, named by its content.

On slow Wi-Fi every further file costs a round trip, and one file can never be half updated.
Modules keep to `import { a, b } from "./c.js"` and `export const|function|class`, with no cycles.
"""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path

import rcssmin
import rjsmin

_IMPORT = re.compile(r'^import (?:\{([\w\s,]*)\} from )?"(\.[^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:const|class|function|async function) (\w+))", re.MULTILINE)
_OTHER_MODULE_SYNTAX = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)


@dataclass(frozen=True)
class Asset:
    content: bytes
    mimetype: str

    @property
    def digest(self) -> str:
        return hashlib.sha256(self.content).hexdigest()[:12]


def script(entry: Path) -> Asset:
    names: dict[Path, str] = {}
    bodies: list[str] = []

    def link(path: Path, importers: tuple[Path, ...]) -> str:
        if path in importers:
            raise ValueError(f"{path} imports itself through {importers[-1]}")
        if path not in names:
            source = _IMPORT.sub(
                lambda found: (
                    f"const {{{found[1] or ''}}}={link((path.parent / found[2]).resolve(), (*importers, path))};"
                ),
                path.read_text(encoding="utf-8"),
            )
            exports = [found[2] for found in _EXPORT.finditer(source)]
            source = _EXPORT.sub(r"\1", source)
            if unsupported := _OTHER_MODULE_SYNTAX.search(source):
                raise ValueError(f"{path} cannot be bundled: {unsupported[0]}")
            names[path] = f"${len(names)}"
            bodies.append(f"const {names[path]}=(()=>{{\n{source}\nreturn{{{','.join(exports)}}}}})();")
        return names[path]

    link(entry.resolve(), ())
    return Asset(rjsmin.jsmin("\n".join(['"use strict";{', *bodies, "}"])).encode(), "text/javascript")


def styles(*paths: Path) -> Asset:
    return Asset(rcssmin.cssmin("".join(path.read_text(encoding="utf-8") for path in paths)).encode(), "text/css")
