"""Taking a phone's entries onto the sheet of record: which count, which are held, and which are refused."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from sqlalchemy import Connection

from sheets.common.errors import RefusedError
from sheets.common.now import now_ms
from sheets.ledger.absences import seated
from sheets.ledger.entries import MAX_TIME, VERSION
from sheets.ledger.hand_ids import with_ids
from sheets.ledger.kinds import KINDS
from sheets.ledger.replay import take
from sheets.ledger.revisions import in_force
from sheets.ledger.sheet import Sheet, standing_signatures
from sheets.ledger.vocabulary import EntryKind, Writer
from sheets.rules.reading import InvalidError
from sheets.rules.seats import SEATS, team_of
from sheets.store.log import Tail, append, body_of, ids_written_with
from sheets.store.queries.sheets import mark_game_claimed, mark_late_differences
from sheets.store.sheet_status import SheetStatus
from sheets.sync import allowances, presence, time_limit, visitors
from sheets.sync.hidden_score import blank
from sheets.sync.key_kinds import kind_on, promote_scorekeeper, shares_names
from sheets.sync.replay_cache import Replayed, keep, replayed
from sheets.sync.reseating import entries_to_follow
from sheets.sync.rights import NOT_THE_SCOREKEEPER, KeyKind, Right, may
from sheets.sync.seals import is_sealed, sealed, time_sealed
from sheets.sync.writers import Amount
from sheets.weekend.seating import KeptOut, names_kept_out

MAX_SHEET_ENTRIES = 3000
MAX_SHEET_BYTES = 1_000_000
MAX_REPLAY_SECONDS = 0.8
"""Of the processor's time. An ordinary game takes 0.005."""
MAX_ENTRY_BYTES = 64_000
MAX_SIGNATURES_A_KEY = 8
_NOT_A_HOSTS = "Only a host can do that."
_HOSTS_KINDS = [name for name, kind in KINDS.items() if kind.writer is Writer.HOST]
_TAKEN_OVER = "Another phone had taken over the score."
_DONE_AGAIN = "A restore lost it, and a host seems to have done it again."
_RIGHT_TO_WRITE: dict[str, Right] = {EntryKind.PEN: Right.ASK, EntryKind.SIGN: Right.SIGN}  # The rest need SCORE.
_SERVER = "The desk"  # In place of a host's name, on what the server writes by itself.
_NETWORK_DELAY_MS = 10_000  # A smaller difference between two clocks may be only the time that a request took.

WhoIsKeptOut = Callable[[SheetStatus], KeptOut]
"""Only the weekend knows, so the caller says how to ask it."""


class Intake:
    """One request's entries, from one key, within the caller's transaction."""

    def __init__(
        self, connection: Connection, status: SheetStatus, phone_now: int | None, kept_out_at: WhoIsKeptOut
    ) -> None:
        assert status.key_digest
        self.status = status
        self.key = status.key_digest
        self._connection = connection
        self._kept_out_at = kept_out_at
        self._now = now_ms()
        self._skew = _skew_of(phone_now, self._now)
        self._before = replayed(connection, status.sheet_id, status.cursor)
        self._sheet = self._before.sheet
        self._entry_ids = set(self._before.entry_ids)
        self._size = self._before.size
        self._writers = self._before.writers
        self._seconds = self._before.seconds
        self._added: list[dict[str, object]] = []
        self.returned: list[dict[str, object]] = []
        """The hosts' entries among those."""

    def store(self, entries: Sequence[Mapping[str, object]]) -> Tail:
        """Returns those that were new, as they are stored."""
        for sent in entries:
            if sent["id"] not in self._entry_ids:
                self._take(sent)
        if self._sheet is None:
            raise RefusedError("unknown", "The host does not have the start of this game.")
        with self._timed():
            assert self._sheet.play.result  # Scored here, so that no reader takes that cost out of the count.
        self._require_room()
        sheet_id = self.status.sheet_id
        cursor = append(self._connection, sheet_id, self._before.cursor, self._added, self._now, self.key)
        self._note_late_differences(self._sheet)
        latest = Replayed(
            sheet=self._sheet,
            cursor=cursor,
            entry_ids=frozenset(self._entry_ids),
            size=self._size,
            writers=self._writers,
            seconds=self._seconds,
        )
        keep(sheet_id, latest)
        return Tail(start=len(self._before.entry_ids), entries=self._added, cursor=cursor)

    @contextmanager
    def _timed(self) -> Iterator[None]:
        """Refuses a sheet that would be slow to replay. Only hundreds of corrections in a very long game make one."""
        began = time.thread_time()
        yield
        self._seconds += time.thread_time() - began
        if self._added and self._seconds > MAX_REPLAY_SECONDS:
            raise RefusedError("refused", "This sheet is full: it has been changed too often. Go on with a new game.")

    def _note_late_differences(self, sheet: Sheet) -> None:
        before = self._before.sheet
        if before and before.hosted and before.hosted.accepted and sheet.conflicts != before.conflicts:
            mark_late_differences(self._connection, self.status.sheet_id, bool(sheet.conflicts))

    def _take(self, sent: Mapping[str, object]) -> None:
        kind = self._kind()
        if kind is KeyKind.SIGNING:
            self._require_one_signature(sent)
        elif not self._may_store(kind, sent):
            return  # Even held, it would change another phone's request or difference.
        if is_sealed(self._connection, self.status.sheet_id, sent) and self._take_back(sent):
            return
        if self._sheet and sent.get("kind") in _HOSTS_KINDS:
            self._add(blank(sent["id"], _NOT_A_HOSTS))  # Its id is kept, or the phone would send it for ever.
            return
        entry = self._as_stored(sent)
        if self._sheet and (reason := self._reason_to_hold(self._sheet, entry)):
            entry["held"] = reason
        if self._sheet and kind is not KeyKind.ASKING:
            self._add_own(time_limit.call_due_before(self._sheet, entry))
        before = self._sheet
        with self._timed():
            self._sheet, held = take(before, entry)
        if self._sheet is None:
            raise RefusedError("refused", f"This game cannot be started: {held}")
        stored = {**entry, "held": held} if held else entry
        self._add(stored)
        self._writers = self._writers.after(before, stored, self.key, bool(held))
        if before:
            self._follow_seats(before, self._sheet)
        if before and before.hosted and self._sheet.pen != before.pen:
            self._follow_pen(self._sheet)
        if before:
            self._add_own(time_limit.call_to_put_back(before, self._sheet, entry))

    def _take_back(self, sent: Mapping[str, object]) -> bool:
        """Counts again what a host wrote here before a restore. Returns False if the sheet cannot begin with it."""
        entry = {**{key: value for key, value in sent.items() if key != "held"}, "at": time_sealed(sent)}
        if self._sheet and _may_be_done_again(self._sheet, entry):
            entry["held"] = _DONE_AGAIN
        with self._timed():
            self._sheet, held = take(self._sheet, entry)
        if self._sheet is None:
            return False
        self._add({**entry, "held": held} if held else entry)
        if not held:
            self.returned.append(entry)
        return True

    def _add_own(self, entry: dict[str, object] | None) -> None:
        """Adds what the server writes by itself, if anything."""
        if entry and self._sheet:
            entry = sealed(self._connection, self.status.sheet_id, with_ids(self._sheet.play, entry))
            self._sheet, held = take(self._sheet, entry)
            assert not held, held
            self._add(entry)

    def _add(self, entry: dict[str, object]) -> None:
        self._added.append(entry)
        self._entry_ids.add(entry["id"])
        self._size += len(body_of(entry))

    def _require_room(self) -> None:
        """What the request added counts against the table's own allowance, or against that of a key that has no pen."""
        sheet_id = self.status.sheet_id
        aside = self._writers.aside
        if aside.get(self.key) != self._before.writers.aside.get(self.key):
            allowances.require_room_aside(self._connection, sheet_id, self._writers, self.key)
        if not self._added:
            return
        whole = Amount(entries=len(self._entry_ids), size=self._size)
        if whole.exceeds(sum(aside.values(), Amount(entries=MAX_SHEET_ENTRIES, size=MAX_SHEET_BYTES))):
            limits = f"{MAX_SHEET_ENTRIES} taps, or {MAX_SHEET_BYTES:,} bytes"
            raise RefusedError("refused", f"This sheet is full: the limit is {limits}.")
        if self._sheet and self._sheet.hosted and self.status.game_state is None:
            allowances.require_room_off_the_board(whole)
        if self.status.game_state is None:
            visitors.take_room(self._connection, sheet_id, len(self._added), self._size - self._before.size)

    def _kind(self) -> KeyKind:
        """It can change within a request, as the pen moves."""
        return kind_on(self._connection, self.status, self._sheet, self._writers)

    def _may_store(self, kind: KeyKind, sent: Mapping[str, object]) -> bool:
        return may(kind, Right.PASS_ON) or (may(kind, Right.LEAVE_DIFFERENCE) and self._is_its_own(sent))

    def _is_its_own(self, sent: Mapping[str, object]) -> bool:
        """Whether an asking key's entry is a request in its own name, or what its phone wrote before it heard no."""
        assert self._sheet
        phone = sent.get("phone")
        keys = self._writers.keys_of(phone)
        is_new_name = not keys and isinstance(phone, str) and phone != self._sheet.pen_phone
        if not (is_new_name or self.key in keys):
            return False
        if sent.get("kind") in (EntryKind.PEN, EntryKind.SIGN):
            return True
        pointers = [sent.get("pen"), *([sent["target"]] if "target" in sent else [])]
        written = self._ids_written()
        return all(isinstance(pointer, str) and pointer in written for pointer in pointers)

    def _ids_written(self) -> set[str]:
        """Of the entries that have come with this key."""
        written = ids_written_with(self._connection, self.key, self.status.sheet_id)
        return written.union(str(entry["id"]) for entry in self._added)

    def _follow_seats(self, before: Sheet, after: Sheet) -> None:
        for fields in entries_to_follow(before, after):
            self._add_own({"v": VERSION, "at": self._now, "host": _SERVER, **fields})

    def _follow_pen(self, sheet: Sheet) -> None:
        # A phone that came by the recovery code has claimed nothing, and its game would pass for one on paper.
        mark_game_claimed(self._connection, self.status.sheet_id, self._now)
        if promote_scorekeeper(self._connection, sheet, self._writers) == self.key:
            self.status = self.status._replace(asking_phone=None)

    def _as_stored(self, sent: Mapping[str, object]) -> dict[str, object]:
        """The entry with its time on the server's clock, no verdict but the server's, and no host's name."""
        if len(body_of(sent)) > MAX_ENTRY_BYTES:
            return {"id": sent["id"], "held": f"It is larger than the limit of {MAX_ENTRY_BYTES} bytes."}
        entry = {key: value for key, value in sent.items() if key not in ("held", "host")}
        at = entry.get("at")
        if isinstance(at, int) and abs(at) <= MAX_TIME:
            entry["at"] = max(0, min(at + self._skew, self._now))
        return entry

    def _reason_to_hold(self, sheet: Sheet, entry: Mapping[str, object]) -> str | None:
        """What only the server can know against an entry. The ledger finds the other reasons."""
        lacks_consent = self._lacks_consent(sheet, entry) if sheet.hosted else None
        return lacks_consent or self._seats_wrong_person(sheet, entry) or self._resumes_wrongly(sheet, entry)

    def _resumes_wrongly(self, sheet: Sheet, entry: Mapping[str, object]) -> str | None:
        """An Undo or a correction may not set a game going again with a removed or barred player in it."""
        if not (sheet.hosted and sheet.play.result.outcome):
            return None
        after, _held = take(sheet, entry)
        if after is None or after.play.result.outcome:
            return None
        excluded = [name for name, until in self._kept_out_at(self.status).items() if until is None]
        for name in seated(sheet).players.values():
            if name in excluded:
                return f"This game cannot go on, because {name} is out of play. Correct the hand, or call a host."
        return None

    def _seats_wrong_person(self, sheet: Sheet, entry: Mapping[str, object]) -> str | None:
        if not (sheet.hosted and sheet.hosted.absences):
            return None
        after, _held = take(sheet, entry)
        assert after
        try:
            following = entries_to_follow(sheet, after)
        except InvalidError as error:
            return str(error)
        if following and after.play.result.outcome:
            return "The game is over, so a player who is away cannot change seats."
        if entry.get("kind") != EntryKind.BACK:
            return None
        kept_out = names_kept_out(self._kept_out_at(self.status), self._now)
        for seat, name in seated(after).players.items():
            if seat == entry.get("seat") and name in kept_out:
                return f"Only a host can give {name} the seat back."
        return None

    def _lacks_consent(self, sheet: Sheet, entry: Mapping[str, object]) -> str | None:
        """In an event, a phone that is in touch keeps the pen until it or a host hands it over."""
        kind = self._kind()
        right = _RIGHT_TO_WRITE.get(str(entry.get("kind")), Right.SCORE)
        if not may(kind, right):
            return _TAKEN_OVER if kind is KeyKind.STANDBY else NOT_THE_SCOREKEEPER
        if right is Right.SIGN:
            return None
        phone = entry.get("phone")
        if self._writers.is_anothers(phone, self.key) and not shares_names(self._connection, sheet):
            return "It came from one phone in the name of another."
        has_pen = may(kind, Right.SCORE) and phone == sheet.pen_phone
        if right is Right.ASK and not has_pen and presence.in_touch(self.status.sheet_id, sheet.pen_phone):
            return "The phone that keeps the score must agree."
        return None

    def _require_one_signature(self, sent: Mapping[str, object]) -> None:
        """A key for signing has one signature standing at a time. Once that is void, it may sign again."""
        seats = [seat for seat in SEATS if team_of(seat) == self.status.signs_for]
        if sent.get("kind") != EntryKind.SIGN or sent.get("seat") not in seats:
            raise RefusedError("forbidden", "This phone may only sign, for its own team.")
        written = self._ids_written()
        standing = standing_signatures(self._sheet) if self._sheet else []
        if len(written) >= MAX_SIGNATURES_A_KEY or any(signature.id in written for signature in standing):
            raise RefusedError("forbidden", "That code has been used. Ask the scorekeeper for another.")


def _may_be_done_again(sheet: Sheet, returned: Mapping[str, Any]) -> bool:
    """Whether a host has since ruled on the same hand, or put in a missed one too. Both must not count unasked."""
    if returned.get("kind") != EntryKind.PUT_IN and not returned.get("about"):
        return False
    return any(
        entry.get("host")
        and (entry.get("kind"), entry.get("about")) == (returned.get("kind"), returned.get("about"))
        and entry["at"] > returned["at"]
        for entry in in_force(sheet.log)
    )


def _skew_of(phone_now: int | None, now: int) -> int:
    """How far the phone's clock is behind the server's."""
    if phone_now is None or abs(now - phone_now) < _NETWORK_DELAY_MS:
        return 0
    return now - phone_now
