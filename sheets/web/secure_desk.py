"""Where the desk may be served: over HTTPS, or to the laptop's own browser. Anyone on the Wi-Fi can read the rest."""

from urllib.parse import urlsplit

from flask import Response, current_app, request

from sheets.web.laptop import laptop

_LOOPBACK_ADDRESSES = ("127.0.0.1", "::1")
_LOOPBACK_NAMES = (*_LOOPBACK_ADDRESSES, "localhost")
_SIGNS_OF_A_PROXY = ("Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto")
# It holds no secret. A cookie ignores the port, so unless it is Secure it reaches plain HTTP too.
_HOSTS_DEVICE = "spades_hosts_device"


def is_laptops_own_browser() -> bool:
    """The name matters too: a hostile page can have its own name lead to this computer."""
    name = urlsplit(f"//{request.host}").hostname
    is_passed_on = any(header in request.headers for header in _SIGNS_OF_A_PROXY)
    return request.remote_addr in _LOOPBACK_ADDRESSES and name in _LOOPBACK_NAMES and not is_passed_on


def came_over_https() -> bool:
    """A WSGI server may not say so. Then a request for an https public address is taken to be from its proxy."""
    return request.is_secure or current_app.config["PUBLIC_URL"] == f"https://{request.host}"


def secure_desk_address(public_address: str) -> str | None:
    """Where other devices open the desk, given where they open the app. None if nothing serves it over HTTPS."""
    if public_address.startswith("https:"):
        return public_address
    if laptop().https_port is None:
        return None
    name = urlsplit(public_address).hostname or ""
    return f"https://{f'[{name}]' if ':' in name else name}:{laptop().https_port}"


def is_a_hosts_device() -> bool:
    """Whether a host has signed in on this browser, which is therefore past the certificate's warning."""
    return _HOSTS_DEVICE in request.cookies


def mark_hosts_device(response: Response, is_signed_in: bool) -> Response:
    if is_signed_in:
        lifetime = current_app.permanent_session_lifetime
        response.set_cookie(_HOSTS_DEVICE, "yes", lifetime, path="/host", httponly=True, samesite="Lax")
    else:
        response.delete_cookie(_HOSTS_DEVICE, path="/host")
    return response
