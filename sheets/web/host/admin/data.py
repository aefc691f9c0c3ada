"""This installation's data: backups, a restore, and games made by visitors."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from flask import Response, render_template

from sheets.admin import backups
from sheets.common.errors import require_confirmation
from sheets.common.now import now_ms
from sheets.desk.events.current import current_event
from sheets.rules.words import count_of
from sheets.store.backup import write_backup
from sheets.store.backup_folder import backup_name
from sheets.store.database import db
from sheets.store.queries.sheets import delete_sheets, forget_stray, visitors_bytes, visitors_sheet_ids
from sheets.sync import visitors
from sheets.web.data import backup_places
from sheets.web.downloads import attachment
from sheets.web.host.action import Done, back_to, button_action, button_value, confirmation
from sheets.web.host.gate import blueprint

_PIECE_BYTES = 256_000


@blueprint.get("/data")
def data_page() -> str:
    places = backup_places()
    return render_template(
        "host/admin/data.html",
        event=current_event(),
        last=backups.last_backup(),
        minutes=backups.PLAY_MINUTES,
        places=places,
        on_offer=[] if places.given else places.on_offer(),
        second_trouble=backups.second_place_trouble(places),
        visitors_megabytes=round(visitors_bytes(db.session.connection()) / 1_000_000, 1),
        most_megabytes=visitors.MAX_BYTES // 1_000_000,
        visitors_welcome=visitors.are_welcome(),
    )


@blueprint.post("/data/backup")
@button_action(back_to(".data_page"))
def download_backup() -> Done:
    return Done("downloaded a backup.", answer=_backup_file)


def _backup_file() -> Response:
    """It is sent a piece at a time, from a file that goes when the sending ends."""
    folder = tempfile.TemporaryDirectory()
    path = Path(folder.name) / backup_name(now_ms())
    write_backup(db.engine, path, now_ms())

    def pieces() -> Iterator[bytes]:
        with folder, path.open("rb") as file:
            while piece := file.read(_PIECE_BYTES):
                yield piece

    response = attachment(pieces(), path.name)
    response.content_length = path.stat().st_size
    return response


@blueprint.post("/data/second-place")
@button_action(back_to(".data_page"))
def choose_second_place() -> Done:
    place = backup_places().choose(button_value())
    return Done(f"chose {place.name} as the second place for backups.")


@blueprint.post("/data/visitors/clear")
@button_action(back_to(".data_page"))
def clear_visitors_games() -> Done:
    sheet_ids = visitors_sheet_ids()
    games = count_of(len(sheet_ids), "game")
    warning = f"This deletes {games} that visitors made and no event uses. Their own phones keep them."
    require_confirmation([warning], confirmation())
    delete_sheets(db.session.connection(), sheet_ids)
    return Done(f"cleared {games} made by visitors.")


@blueprint.post("/data/visitors")
@button_action(back_to(".data_page"))
def allow_visitors() -> Done:
    welcome = bool(button_value())
    visitors.set_welcome(welcome)
    return Done(f"switched visitors' games {'on' if welcome else 'off'}.")


@blueprint.post("/data/restored")
@button_action(back_to(".home"))
def note_restore() -> Done:
    backups.note_restore()
    return Done("read the notice that the data was restored.")


@blueprint.post("/data/strays")
@button_action(back_to(".home"))
def set_stray_aside() -> Done:
    """It can still be adopted from a game's page."""
    forget_stray(button_value())
    return Done("set aside a sheet that the restored data lacked.")
