"""Which of this computer's addresses phones are given, and whether one has got through to it."""

from collections.abc import Sequence
from enum import Enum

from sheets.admin.site import store_address, stored_address
from sheets.desk.events.current import current_event
from sheets.store.site_values import SiteFact, read_fact, write_fact


def best_address(own: Sequence[str]) -> str:
    """One that a host chose, or that is on the cards, for as long as the computer has it. Otherwise the first."""
    event = current_event()
    preferred = (read_fact(SiteFact.CHOSEN_ADDRESS), event.card_address if event else None)
    return next((address for address in preferred if address and address in own), own[0])


def choose_address(address: str) -> None:
    write_fact(SiteFact.CHOSEN_ADDRESS, address)
    store_address(address)


class Port(Enum):
    """What a phone has to reach, with the fact that keeps the address at which one last did."""

    TABLES = SiteFact.REACHED_AT
    DESK = SiteFact.DESK_REACHED_AT


def has_reached(port: Port) -> bool:
    """Whether a phone has got through to this port at today's address."""
    return read_fact(port.value) == (stored_address() or "")


def note_reached(port: Port) -> None:
    write_fact(port.value, stored_address() or "")


def forget_reached() -> None:
    for port in Port:
        write_fact(port.value, None)
