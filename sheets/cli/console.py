"""The window that a double click opens on Windows."""

import ctypes
import sys

_STANDARD_INPUT = -10
_QUICK_EDIT = 0x40
_EXTENDED_FLAGS = 0x80


def ignore_clicks() -> None:
    """Switches off Quick Edit, in which a click selects text and stops the program at the next line that it prints."""
    if sys.platform == "win32":
        kernel = ctypes.windll.kernel32
        kernel.GetStdHandle.restype = ctypes.c_void_p
        console = ctypes.c_void_p(kernel.GetStdHandle(_STANDARD_INPUT))
        mode = ctypes.c_ulong()
        if kernel.GetConsoleMode(console, ctypes.byref(mode)):
            kernel.SetConsoleMode(console, mode.value & ~_QUICK_EDIT | _EXTENDED_FLAGS)
