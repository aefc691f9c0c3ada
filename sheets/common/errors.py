"""Why something was not done, in words for a person. Malformed values raise sheets.rules.reading.InvalidError."""

import hashlib
from collections.abc import Sequence
from typing import Literal

Reason = Literal["unknown", "forbidden", "taken", "refused", "unavailable"]

GO_ON = "Go on all the same"


class RefusedError(Exception):
    """`reason` is a word for programs (docs/phone-api.md); the message is for a person."""

    def __init__(self, reason: Reason, message: str) -> None:
        super().__init__(message)
        self.reason = reason


class CautionError(Exception):
    """Nothing was done, because the host should read some warnings first."""

    def __init__(self, warnings: Sequence[str], yes: str = GO_ON, no: str | None = None) -> None:
        super().__init__(" ".join(warnings))
        self.warnings = warnings
        self.confirmation = hashlib.sha256(ascii(warnings).encode()).hexdigest()[:16]
        """Sent back with the same request, this says that the host has read exactly these warnings."""
        self.yes = yes
        self.no = no
        """The label of a second way to go on, if there is one."""
        self.declining = f"no-{self.confirmation}"
        """Sent back in place of `confirmation`, this chooses that second way."""


def require_confirmation(warnings: Sequence[str], confirmation: str, yes: str = GO_ON) -> None:
    """Raises CautionError, unless there are no warnings or `confirmation` has an answer to these very ones."""
    caution = CautionError(warnings, yes)
    if warnings and caution.confirmation not in confirmation.split():
        raise caution


def require_choice(warnings: Sequence[str], confirmation: str, *, yes: str, no: str) -> bool:
    """Whether the host chose `yes`. Raises CautionError until `confirmation` answers these very warnings."""
    caution = CautionError(warnings, yes, no)
    if {caution.confirmation, caution.declining}.isdisjoint(confirmation.split()):
        raise caution
    return caution.confirmation in confirmation.split()
