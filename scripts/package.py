"""Builds dist/spades-sheets/, which runs on a computer like this one with nothing installed, and its zip."""

import argparse
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

from environment import ROOT, become, prepare

NAME = "spades-sheets"
DIST = ROOT / "dist"
_SYSTEMS = {"win32": "windows", "darwin": "macos"}
# Libraries offer to use these if they are installed, and the app never asks them to.
_LEFT_OUT = (
    "hypothesis",
    "matplotlib",
    "mypy",
    "numpy",
    "pandas",
    "pytest",
    "scipy",
    "setuptools",
    "tkinter",
)
# These are imported by name as the app runs, which PyInstaller cannot see.
_WHOLE_PACKAGES = ("sheets", "chardet", "uvicorn", *(["winloop"] if sys.platform == "win32" else []))
_READ_ME = """Spades Sheets

Double-click spades-sheets. The desk opens in your browser.
Keep the whole folder together: the program needs what is beside it.

Windows: extract the zip first. If it says "Windows protected your PC", choose More info, then Run anyway.
When the firewall asks, allow both private and public networks, or phones will not reach you.
macOS: if it will not open, go to System Settings, Privacy & Security, and choose Open Anyway.

Your events are kept outside this folder, so a newer version can simply replace it.
"""


def build() -> Path:
    work = ROOT / "build"
    options = ["--noconfirm", "--clean", "--log-level=WARN", f"--name={NAME}", f"--paths={ROOT}"]
    options += [f"--distpath={DIST}", f"--workpath={work}", f"--specpath={work}"]
    options += [f"--exclude-module={module}" for module in _LEFT_OUT]
    options += [f"--collect-submodules={package}" for package in _WHOLE_PACKAGES]
    options += ["--collect-data=chardet", "--collect-data=tzdata"]
    for folder in ("templates", "static", "migrations"):  # Where sheets/resources.py looks.
        options.append(f"--add-data={ROOT / folder}:sheets/_bundled/{folder}")
    if sys.platform == "win32":
        options.append(f"--icon={ROOT / 'static/icons/icon-192.png'}")
    command = [sys.executable, "-m", "PyInstaller", *options, str(ROOT / "scripts/program.py")]
    if subprocess.run(command, cwd=ROOT, env={**os.environ, "PYTHONPATH": str(ROOT)}).returncode:
        sys.exit("Building failed; the cause is above.")
    (DIST / NAME / "Read me.txt").write_text(_READ_ME)
    return DIST / NAME


def zipped(folder: Path) -> Path:
    stem = DIST / f"{NAME}-{_SYSTEMS.get(sys.platform, sys.platform)}-{platform.machine().lower()}"
    if sys.platform == "darwin":  # Python's zip files lose the links that a framework is made of.
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, f"{stem}.zip"], check=True)
    else:
        shutil.make_archive(str(stem), "zip", DIST, folder.name)
    return Path(f"{stem}.zip")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ready", action="store_true", help="this Python has all that is needed, so make no .venv")
    if not parser.parse_args().ready:
        prepare("package")
        become(__file__, "--ready")
    folder = build()
    archive = zipped(folder)
    print(f"Built {folder}, and {archive} ({archive.stat().st_size // 1_000_000} MB).")


if __name__ == "__main__":
    main()
