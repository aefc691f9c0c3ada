"""Writes the JavaScript twins' tables and closed sets from the Python ones: `python -m scripts.twin_tables`."""

import json
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from types import NoneType
from typing import Literal, get_args, get_origin, get_type_hints

from sheets.carrying import codes, packed
from sheets.ledger import vocabulary
from sheets.ledger.kinds import KINDS
from sheets.rules import formats, game, rule_book, settings

STATIC = Path(__file__).parents[1] / "static"

_HEADER = """\
// Generated from {source} by `python -m scripts.twin_tables`. Do not edit.
// biome-ignore-all format: generated
// biome-ignore-all assist/source/organizeImports: generated
"""


def generated_files() -> dict[Path, str]:
    """What each generated file should hold."""
    return {
        STATIC / "rules/tables.js": _file("sheets/rules", _rules_tables()),
        STATIC / "rules/rule_book.js": _file("sheets/rules/rule_book.py", _rule_book()),
        STATIC / "ledger/vocabulary.js": _file("sheets/ledger/vocabulary.py", _vocabulary()),
        STATIC / "ledger/kinds.js": _file("sheets/ledger/kinds.py", _kinds()),
        STATIC / "carry/tables.js": _file("sheets/files", _carrying_tables()),
    }


def camel_case(name: str) -> str:
    return re.sub(r"_(.)", lambda found: found[1].upper(), name)


def _file(source: str, parts: list[str]) -> str:
    return "\n".join([_HEADER.format(source=source), *parts])


def _rules_tables() -> list[str]:
    fields = get_type_hints(settings.Rules)
    properties = [f" * @property {{{_js_type(hint)}}} {name}\n" for name, hint in fields.items()]
    return [
        _union("HostEndingKind", get_args(game.HostEndingKind)),
        _union("Loss", get_args(game.Loss)),
        _union("Ending", get_args(game.Ending)),
        _union("Decider", get_args(game.Decider)),
        _union("Relation", get_args(settings.Relation)),
        f"/**\n * Null switches a rule off.\n * @typedef {{object}} Rules\n{''.join(properties)} */\n",
        '/** @import { Contradiction, Setting } from "./settings.js" */\n',
        _settings("BOOK_SETTINGS", settings.BOOK_SETTINGS),
        _settings("HOUSE_SETTINGS", settings.HOUSE_SETTINGS),
        _constant("CONTRADICTIONS", "Contradiction[]", settings.CONTRADICTIONS),
        _constant("REMINDERS_IN_BIDDING", "(keyof Rules)[]", settings.REMINDERS_IN_BIDDING),
        _constant("REMINDERS_IN_PLAY", "(keyof Rules)[]", settings.REMINDERS_IN_PLAY),
        _constant("PRESETS", "Record<string, Rules>", settings.PRESETS),
        _constant("ENDING_SENTENCES", "Record<Ending, string>", game.ENDING_SENTENCES),
        _constant("FORMAT_RULES", "Record<string, string>", formats.FORMAT_RULES),
        _constant("NEEDS_NIL", 'Rules["alt"][]', formats.NEEDS_NIL),
    ]


def _settings(name: str, table: dict[str, settings.Setting]) -> str:
    rows = {}
    for key, setting in table.items():
        rows[key] = {field: value for field, value in vars(setting).items() if value is not None}
    return f"/** @satisfies {{Record<string, Setting>}} */\nexport const {name} = {_json(rows)};\n"


def _rule_book() -> list[str]:
    """The phone needs no rulings."""
    fields = ("title", "text", "standing", "words", "needs", "unless", "is_for_events")
    book = {
        section: [{field: getattr(clause, field) for field in fields} for clause in clauses]
        for section, clauses in rule_book.RULE_BOOK.items()
    }
    return [
        '/** @import { Clause } from "../app/screens/rules.js" */\n',
        _constant("RULE_BOOK", "Record<string, Clause[]>", book),
        _constant("STANDING_NAMES", "Record<string, string>", rule_book.STANDING_NAMES),
    ]


def _carrying_tables() -> list[str]:
    return [
        _constant("TAGS", "Record<string, number>", {tag.name: tag for tag in packed.Tag}),
        _constant("WORDS", "string[]", packed.WORDS),
        _constant("FORMAT", "number", codes.FORMAT),
        _constant("PREFIX", "string", codes.PREFIX),
        _constant("CHECK_BYTES", "number", codes.CHECK_BYTES),
        _constant("STROKE_STEP", "number", codes.STROKE_STEP),
        _constant("LASTING_KEYS", "string[]", codes.LASTING_KEYS),
    ]


def _vocabulary() -> list[str]:
    enums = (vocabulary.EntryKind, vocabulary.Effect, vocabulary.MarkKind, vocabulary.Writer, vocabulary.When)
    unions = [_union(enum.__name__, enum) for enum in enums]
    return [*unions, _constant("EFFECTS", "Effect[]", list(vocabulary.Effect))]


def _kinds() -> list[str]:
    """Each function is named by its twin: the same name in camel case, in the module of the same name."""
    modules = set()
    rows = []
    for name, kind in KINDS.items():
        rows.append(f'  "{name}": {{\n')
        for field, value in vars(kind).items():
            if callable(value):
                modules.add(_module_of(value))
                rows.append(f"    {field}: {_module_of(value)}.{camel_case(value.__name__)},\n")
            elif value is not None:
                rows.append(f"    {field}: {json.dumps(value, ensure_ascii=False)},\n")
        rows.append("  },\n")
    return [
        "".join(f'import * as {module} from "./{module}.js";\n' for module in sorted(modules)),
        '/** @import { Kind } from "./entries.js" */\n/** @import { EntryKind } from "./vocabulary.js" */\n',
        f"/** @type {{Record<EntryKind, Kind>}} */\nexport const KINDS = {{\n{''.join(rows)}}};\n",
    ]


def _module_of(function: Callable[..., object]) -> str:
    return function.__module__.removeprefix("sheets.ledger.")


def _js_type(hint: object) -> str:
    if hint is int:
        return "number"
    if hint is NoneType:
        return "null"
    if get_origin(hint) is Literal:
        return " | ".join(_json(word) for word in get_args(hint))
    if get_args(hint):
        return " | ".join(_js_type(member) for member in get_args(hint))
    raise TypeError(f"A setting is an int or a Literal, and may be None; {hint} is neither.")


def _union(name: str, words: Iterable[str]) -> str:
    members = "".join(f" *   | {_json(word)}\n" for word in words)
    return f"/**\n * @typedef {{(\n{members} * )}} {name}\n */\n"


def _constant(name: str, js_type: str, value: object) -> str:
    return f"/** @type {{{js_type}}} */\nexport const {name} = {_json(value)};\n"


def _json(value: object) -> str:
    return json.dumps(value, default=vars, ensure_ascii=False, indent=2)


if __name__ == "__main__":
    for path, text in generated_files().items():
        path.write_text(text, encoding="utf-8", newline="\n")
