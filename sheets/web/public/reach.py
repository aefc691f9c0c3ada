"""The page that a phone opens to show that it can reach the desk."""

from flask import Blueprint, render_template, request

from sheets.admin.reach import Port, has_reached, note_reached
from sheets.store.database import writing
from sheets.web.laptop import is_asked_on_the_laptop

blueprint = Blueprint("reach", __name__)


@blueprint.get("/hello")
def hello_page() -> str:
    # A proxy on the same computer hides where a request came from, so a phone's own word for itself counts too.
    is_another_device = not is_asked_on_the_laptop() or "Mobile" in request.user_agent.string
    if is_another_device and not has_reached(Port.TABLES):
        with writing():
            note_reached(Port.TABLES)
    return render_template("hello.html", is_another_device=is_another_device)
