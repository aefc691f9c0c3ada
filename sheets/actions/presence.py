"""When each sheet's phones were last heard from. In memory, because a poll must never write to the database."""

from sheets.actions.common import now_ms
from sheets.store.models import KeyRow

IN_TOUCH_MS = 10_000

_pens: dict[tuple[str, str], int] = {}
_MOST_KEPT = 20_000


def note(grant: KeyRow, phone: str | None) -> None:
    if phone and not grant.signs_for and grant.asking_phone in (None, phone):
        if len(_pens) > _MOST_KEPT:
            _pens.clear()  # Those still there are heard again within seconds.
        _pens[grant.sheet_id, phone] = now_ms()


def last_heard(sheet_id: str, phone: str | None) -> int:
    return _pens.get((sheet_id, phone or ""), 0)


def in_touch(sheet_id: str, phone: str | None) -> bool:
    return now_ms() - last_heard(sheet_id, phone) < IN_TOUCH_MS
