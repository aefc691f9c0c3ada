"""Links that leave this browser, in QR codes and on paper."""

from flask import request

from sheets.actions.site import stored_address


def public_link(path: str) -> str:
    """The host's own browser is often on localhost, so the stored address comes first."""
    return (stored_address() or request.host_url.rstrip("/")) + path


def writing_path(key: str) -> str:
    """The key is in the fragment: one cached page serves every game, and no log or proxy sees the key."""
    return f"/#/game/{key}"


def code_path(code: str) -> str:
    return f"/#/code/{code}"


def sheet_path(sheet_id: str) -> str:
    return f"/sheet/{sheet_id}"
