"""Going back to a backup."""

from flask import abort, current_app, render_template, request, url_for

from sheets.admin import restoring
from sheets.admin.site import secret_key
from sheets.desk.events.current import current_event
from sheets.rules.reading import InvalidError
from sheets.store.backup import last_actions_in
from sheets.store.backup_folder import ListedBackup, listed_backups
from sheets.store.host_models import Host
from sheets.web.data import backup_places
from sheets.web.host.action import Done, NoFields, form_action, form_for, submitted
from sheets.web.host.gate import begin_session, blueprint, host_name, takes_uploads

_LOG_LINES_SHOWN = 3
_LARGEST_BACKUP = 100_000_000_000  # Far more than a laptop's desk could make. It goes straight to disk.


def _backups() -> list[ListedBackup]:
    return listed_backups(backup_places().folders)


def _backup_named(name: str) -> ListedBackup:
    return next((backup for backup in _backups() if backup.path.name == name), None) or abort(404)


@blueprint.get("/data/restore")
def backups_page() -> str:
    found = [(backup, "".join(last_actions_in(backup.path, 1))) for backup in _backups()]
    return render_template("host/admin/backups.html", event=current_event(), form=form_for(NoFields), found=found)


def _uploaded_backup() -> str:
    submitted(NoFields)
    file = request.files.get("file")
    if not file:
        raise InvalidError("Choose the backup's file first.")
    return restoring.take_in(file.stream, backup_places().first).name


@blueprint.post("/data/restore")
@takes_uploads(_LARGEST_BACKUP)
@form_action(backups_page, prepare=_uploaded_backup)
def upload_backup(name: str) -> Done:
    return Done("uploaded a backup.", then=url_for(".backup_page", name=name), notice="That is a whole backup.")


@blueprint.get("/data/restore/<name>")
def backup_page(name: str) -> str:
    backup = _backup_named(name)
    lines = last_actions_in(backup.path, _LOG_LINES_SHOWN)
    form = form_for(NoFields)
    return render_template("host/admin/backup.html", event=current_event(), form=form, backup=backup, lines=lines)


def _restored(name: str) -> Host:
    submitted(NoFields)
    return restoring.go_back_to(_backup_named(name).path, backup_places().first, host_name())


@blueprint.post("/data/restore/<name>")
@form_action(backup_page, prepare=_restored)
def restore_backup(host: Host, name: str) -> Done:
    current_app.secret_key = secret_key()  # Another computer's cards are sealed with its own.
    begin_session(host)
    return Done(f"restored the backup {name}.", then=url_for(".home"), notice="The backup is restored.")
