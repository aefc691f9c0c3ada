"""Programs that some tests need, beside Python and Chromium."""

import os
import shutil
import socket

import pytest


def program(name, package, folders=()):
    """Without it a test fails in CI, and elsewhere is listed as skipped, with what to install."""
    found = shutil.which(name, path=os.pathsep.join([*map(str, folders), os.environ["PATH"]]))
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is missing: install {package}")
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]
