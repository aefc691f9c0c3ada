"""Letter or A4, which is asked before the first PDF and then remembered."""

import re

from flask import render_template, request, url_for

from sheets.admin.site import store_paper_size, stored_paper_size
from sheets.desk.events.current import current_event
from sheets.printing.pdf import PAPER_SIZES
from sheets.rules.reading import read_choice
from sheets.web.host.action import Done, button_action, button_value
from sheets.web.host.gate import blueprint

_SIZE_NAMES = {"letter": "Letter", "a4": "A4"}
_PATH_ON_THIS_SITE = re.compile(r"/(host|room|sheet)/[\w/.?&=%+-]{1,300}", re.ASCII)


@blueprint.app_template_global()
def paper_size_name() -> str | None:
    """None until a host has chosen."""
    return _SIZE_NAMES.get(stored_paper_size() or "")


@blueprint.app_template_global()
def pdf_address(path: str) -> str:
    """Where a host's link to a PDF leads: straight there, or first to the question if nobody has answered it."""
    return path if stored_paper_size() else url_for("host.paper_size_page", then=path)


@blueprint.get("/paper-size")
def paper_size_page() -> str:
    return render_template(
        "host/printing/paper_size.html",
        event=current_event(),
        action=url_for(".choose_paper_size", then=_page_to_go_on_to()),
    )


@blueprint.post("/paper-size")
@button_action(lambda: url_for(".paper_size_page", then=_page_to_go_on_to()))
def choose_paper_size() -> Done:
    size = read_choice(button_value(), "The paper size", list(PAPER_SIZES))
    store_paper_size(size)
    return Done(f"chose {_SIZE_NAMES[size]} paper for all printing.", then=_page_to_go_on_to())


def _page_to_go_on_to() -> str:
    asked = request.args.get("then", "")
    return asked if _PATH_ON_THIS_SITE.fullmatch(asked) else url_for(".home")
