"""Makes .venv and installs the project in it, unless that is already done. Needs only Python itself."""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def prepare(extras: str = "") -> None:
    """Installs the project with these comma-separated extras, unless .venv has them from this pyproject.toml."""
    if sys.version_info[:2] < (3, 11):  # noqa: UP036
        sys.exit("Spades Sheets needs Python 3.11 or later.")
    if sys.maxsize <= 2**32:
        sys.exit("This Python is 32-bit, and printing needs a 64-bit one. Install that, or use the packaged program.")
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    # Every part that is installed leaves a stamp: a file that says which pyproject.toml, in which folder, it came from.
    stamps = [VENV / f"installed-{part}" for part in ("app", *extras.split(",")) if part]
    # Once installed, starting needs no internet, which a ballroom may not have.
    still_runs = _venv_still_runs()
    if still_runs and all(stamp.exists() and stamp.read_text() == wanted for stamp in stamps):
        return
    print("Setting up .venv. This needs the internet once, and takes a minute.", flush=True)
    target = f".[{extras}]" if extras else "."
    # A library's newest version may have no wheel for an older Mac, and building one needs a compiler.
    install = ["install", "--quiet", "--prefer-binary", "--editable", target]
    for command in (
        [sys.executable, "-m", "venv", *([] if still_runs else ["--clear"]), str(VENV)],
        [str(PYTHON), "-m", "pip", *install],
    ):
        if subprocess.run(command, cwd=ROOT).returncode:
            sys.exit("Setting up failed; the cause is above.")
    for stamp in stamps:
        stamp.write_text(wanted)


def _venv_still_runs() -> bool:
    """It does not once the Python that made it has been removed, or replaced by another version."""
    try:
        return subprocess.run([PYTHON, "-c", "import pip"], capture_output=True).returncode == 0
    except OSError:
        return False


def become(*arguments: str) -> None:
    """Hands this process over to .venv's Python, so that signals and the exit status are its own."""
    command = [str(PYTHON), *arguments]
    if sys.platform == "win32":
        child = subprocess.Popen(command)
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # The child gets Ctrl+C too, and stops in good order.
        sys.exit(child.wait())
    os.execv(PYTHON, command)


if __name__ == "__main__":
    prepare(*sys.argv[1:])
