"""What to call a host's device."""

# The first that a browser's User-Agent has is meant: most name others too.
_SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "Windows": "Windows",
    "CrOS": "Chromebook",
    "Macintosh": "Mac",
    "Linux": "Linux",
}
_BROWSERS = {"Edg": "Edge", "Firefox": "Firefox", "CriOS": "Chrome", "Chrome": "Chrome", "Safari": "Safari"}


def device_name(user_agent: str) -> str:
    """Such as "iPhone, Safari"."""
    found = [next((name for word, name in names.items() if word in user_agent), "") for names in (_SYSTEMS, _BROWSERS)]
    return ", ".join(filter(None, found)) or "Some device"
