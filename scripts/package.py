"""Builds dist/spades-sheets/, which runs on a computer like this one with nothing installed, and its zip.

SPADES_SIGNING_IDENTITY signs it: a certificate's name in the Mac's keychain, or its thumbprint in Windows's store.
"""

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
_IDENTITY = os.environ.get("SPADES_SIGNING_IDENTITY")
_READ_ME = """Spades Sheets

Double-click spades-sheets. The desk opens in your browser.

On Windows
Extract the zip first, and keep the whole folder together.
If it says "Windows protected your PC", choose More info, then Run anyway.
If it says "Smart App Control blocked an app", use a signed copy or another laptop.
When the firewall asks, allow both private and public networks, or phones will not reach you.

On a Mac, with macOS 11 or later
If it says that it was not opened, choose Done or OK. In System Settings, open Privacy & Security,
scroll down, and choose Open Anyway. If it asks about incoming connections, allow them.

Your events are kept outside this folder, so a newer version can simply replace it.
"""


def build(as_one_file: bool) -> Path:
    work = ROOT / "build"
    options = ["--noconfirm", "--clean", "--log-level=WARN", f"--name={NAME}", f"--paths={ROOT}"]
    shutil.rmtree(DIST / NAME, ignore_errors=True)
    options += ["--onefile", f"--distpath={DIST / NAME}"] if as_one_file else [f"--distpath={DIST}"]
    options += [f"--workpath={work}", f"--specpath={work}"]
    options += [f"--exclude-module={module}" for module in _LEFT_OUT]
    options += [f"--collect-submodules={package}" for package in _WHOLE_PACKAGES]
    options += ["--collect-data=chardet", "--collect-data=tzdata"]
    for folder in ("templates", "static", "migrations"):  # Where sheets/resources.py looks.
        options.append(f"--add-data={ROOT / folder}:sheets/_bundled/{folder}")
    if sys.platform == "win32":
        options.append(f"--icon={ROOT / 'static/icons/icon-192.png'}")
    if sys.platform == "darwin" and _IDENTITY:
        options.append(f"--codesign-identity={_IDENTITY}")
    command = [sys.executable, "-m", "PyInstaller", *options, str(ROOT / "scripts/program.py")]
    if subprocess.run(command, cwd=ROOT, env={**os.environ, "PYTHONPATH": str(ROOT)}).returncode:
        sys.exit("Building failed; the cause is above.")
    (DIST / NAME / "Read me.txt").write_text(_READ_ME)
    return DIST / NAME


def sign_for_windows(folder: Path, thumbprint: str) -> None:
    """Signs the libraries too, since Smart App Control looks at each one that is loaded."""
    kits = Path(os.environ["PROGRAMFILES(X86)"]) / "Windows Kits/10/bin"
    signtool = max(kits.glob("*/x64/signtool.exe"))
    service = os.environ.get("SPADES_TIMESTAMP_URL")
    if not service:
        sys.exit("Signing needs SPADES_TIMESTAMP_URL, which the workflow takes from WINDOWS_TIMESTAMP_URL.")
    timestamp = ["/tr", service, "/td", "sha256"]
    for file in folder.rglob("*"):
        if file.suffix.lower() in (".exe", ".dll", ".pyd"):
            subprocess.run(
                [signtool, "sign", "/as", "/sha1", thumbprint, "/fd", "sha256", *timestamp, file], check=True
            )


def zipped(folder: Path) -> Path:
    stem = DIST / f"{NAME}-{_SYSTEMS.get(sys.platform, sys.platform)}-{platform.machine().lower()}"
    if sys.platform == "darwin":  # Apple's notary takes this tool's zips.
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, f"{stem}.zip"], check=True)
    else:
        shutil.make_archive(str(stem), "zip", DIST, folder.name)
    return Path(f"{stem}.zip")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ready", action="store_true", help="this Python has all that is needed, so make no .venv")
    parser.add_argument("--one-file", action="store_true", help="build one file, as is always done on a Mac")
    arguments = parser.parse_args()
    if not arguments.ready:
        prepare("package")
        become(__file__, "--ready", *sys.argv[1:])
    # A Mac's Open Anyway approves one file, and the libraries in a downloaded folder stay blocked.
    folder = build(as_one_file=arguments.one_file or sys.platform == "darwin")
    if sys.platform == "win32" and _IDENTITY:
        sign_for_windows(folder, _IDENTITY)
    archive = zipped(folder)
    print(f"Built {folder}, and {archive} ({archive.stat().st_size // 1_000_000} MB).")


if __name__ == "__main__":
    main()
