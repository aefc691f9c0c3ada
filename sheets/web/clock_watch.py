"""Notices that the computer's clock has been set, before any phone or page is told the new time."""

import threading

from sheets.common.now import booted_at, now_ms
from sheets.desk.events import computer_clock
from sheets.desk.events.clock import note_the_time
from sheets.desk.events.computer_clock import LEAST_JUMP_MS
from sheets.store.database import writing


class ClockWatch:
    """One process's view of the clock."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._booted_at = booted_at()
        self._seen_at = now_ms()
        self._noted_at = 0

    def jump_ms(self) -> int:
        """How far the clock has been set since it was last allowed for; 0 if it has not."""
        now = now_ms()
        booted = booted_at()
        # A time that has run backwards has been set, whatever the computer says of its uptime.
        for jump in (booted - self._booted_at, min(0, now - self._seen_at)):
            if abs(jump) >= LEAST_JUMP_MS:
                return jump
        self._booted_at = booted
        self._seen_at = now
        return 0

    def allow_for_jump(self) -> None:
        if not self.jump_ms():
            return
        with self._lock:
            if jump := self.jump_ms():
                with writing():
                    computer_clock.allow_for_jump(jump)
                self._booted_at = booted_at()
                self._seen_at = now_ms()

    def keep_watch(self) -> None:
        """A chore. It also leaves the time in the database, for a server that is started after this one."""
        self.allow_for_jump()
        if abs(now_ms() - self._noted_at) < LEAST_JUMP_MS:
            return
        self._noted_at = now_ms()
        if computer_clock.is_any_clock_running():
            with writing():
                note_the_time()
