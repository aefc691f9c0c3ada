"""Accounts, the log, backups, and events in and out."""

from sheets.web.host.admin import (  # noqa: F401 - adds their routes.
    accounts,
    computer,
    data,
    devices,
    double_click,
    exports,
    finish,
    restore,
)
