"""Erasing a person's private details from every event. Their games stay, under the name that sheets show."""

import json

from sheets.desk.events.draft import require_draft
from sheets.desk.events.registration.listed import as_listed, note_as_listed, registration_of
from sheets.desk.events.registration.roster import Roster
from sheets.rules.registration import Registration
from sheets.store.database import db
from sheets.store.event_models import Event
from sheets.store.queries.decisions import erase_from_decisions
from sheets.store.queries.people import records_of_person, replace_in_hosts_log
from sheets.store.queries.rows import get_row
from sheets.store.tournament_models import PlayerRow


def erase_details(player: PlayerRow) -> None:
    for record in records_of_person(player.person):
        _erase_from_event(record)
    db.session.flush()
    require_draft().journal.forget()


def _erase_from_event(player: PlayerRow) -> None:
    """Someone with no nickname goes by their number from now on. A sheet that is signed cannot change."""
    real_names = {player.name, as_listed(player).name} - {player.nickname}
    name = player.nickname or f"Player {player.number}"
    roster = Roster(player.event_id)
    roster.change(player, Registration(name=name, nickname=player.nickname, guest=player.guest))
    note_as_listed(player, registration_of(player))
    event = get_row(Event, player.event_id)
    for real_name in real_names:
        replace_in_hosts_log(real_name, name)
        # A list's details are JSON inside a row's JSON, so only the name's plain beginning is the same in both.
        erase_from_decisions(real_name, json.dumps(real_name)[1:-1].partition("\\")[0], name)
        event.taken_off = event.taken_off and event.taken_off.replace(json.dumps(real_name), json.dumps(name))
        for other in roster.players:
            other.listed = other.listed and other.listed.replace(json.dumps(real_name), json.dumps(name))
            if other.partner == real_name:
                other.partner = name
