"""What the last imported list said of each person. Whatever differs from that was changed at the desk."""

import json
from dataclasses import asdict

from sheets.rules.registration import Registration
from sheets.store.event_models import Event
from sheets.store.tournament_models import PlayerRow


def registration_of(player: PlayerRow) -> Registration:
    return Registration(
        name=player.name, nickname=player.nickname, partner=player.partner, guest=player.guest, team=player.team
    )


def as_listed(player: PlayerRow) -> Registration:
    return Registration(**json.loads(player.listed or ""))


def note_as_listed(player: PlayerRow, registration: Registration) -> None:
    player.listed = json.dumps(asdict(registration))


def taken_off(event: Event) -> list[Registration]:
    return [Registration(**details) for details in json.loads(event.taken_off or "[]")]


def note_taken_off(event: Event, player: PlayerRow) -> None:
    event.taken_off = json.dumps([asdict(person) for person in (*taken_off(event), as_listed(player))])
