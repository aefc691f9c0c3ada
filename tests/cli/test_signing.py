"""The steps that sign the program, run against stand-ins for Apple's and Microsoft's tools."""

import importlib
import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.support.programs import program

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="The stand-ins are shell scripts")


def stand_in(path, script):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)


def run_step(name, folder, **environment):
    """As GitHub runs a step whose shell is bash."""
    workflow = yaml.safe_load((ROOT / ".github/workflows/programs.yml").read_text())
    [step] = [step for step in workflow["jobs"]["build"]["steps"] if step.get("name") == name]
    assert set(step["env"]) == set(environment)
    runner = {"RUNNER_TEMP": str(folder), "GITHUB_ENV": str(folder / "env")}
    runner["PATH"] = f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}"
    command = [program("bash", "bash"), "-eo", "pipefail", "-c", step["run"]]
    return subprocess.run(command, cwd=folder, env=runner | environment, capture_output=True, text=True)


@pytest.mark.parametrize(("kind", "is_taken"), [("Developer ID Application", True), ("Apple Development", False)])
def test_only_a_certificate_that_can_be_notarised_is_taken_in(tmp_path, kind, is_taken):
    stand_in(tmp_path / "bin/security", f'[ "$1" != find-identity ] || echo \'  1) 0A1B "{kind}: Sample (TEAM)"\'')
    result = run_step("Take in the Mac's certificate", tmp_path, CERTIFICATE="c2FtcGxl", PASSWORD="a sample")
    assert (tmp_path / "signing.p12").read_text() == "sample"
    assert (result.returncode == 0, (tmp_path / "env").exists()) == (is_taken, is_taken)
    assert ("no valid Developer ID Application" in result.stdout) != is_taken


@pytest.mark.parametrize(("status", "passes"), [("Accepted", True), ("Invalid", False)])
def test_a_program_that_the_notary_refuses_fails_the_build_and_shows_why(tmp_path, status, passes):
    answers = f"""case $2 in
      submit) printf 'Submission ID received\\n  id: 431e\\nProcessing complete\\n  id: 431e\\n  status: {status}\\n' ;;
      log) echo "The notary's reasons for $3." ;;
    esac"""
    stand_in(tmp_path / "bin/xcrun", answers)
    result = run_step("Notarise", tmp_path, APPLE_ID="ace", APPLE_TEAM="TEAM", APPLE_PASSWORD="a sample")
    assert (result.returncode == 0) == passes
    assert ("The notary's reasons for 431e." in result.stdout) != passes


@pytest.fixture
def package(tmp_path, monkeypatch):
    """The packaging script, on a computer with a signtool that lists what it is asked."""
    stand_in(tmp_path / "Windows Kits/10/bin/10.0.26100.0/x64/signtool.exe", f'echo "$@" >>"{tmp_path}/signed"')
    monkeypatch.setenv("PROGRAMFILES(X86)", str(tmp_path))
    monkeypatch.syspath_prepend(ROOT / "scripts")
    (tmp_path / "dist/_internal").mkdir(parents=True)
    for name in ("spades-sheets.exe", "_internal/python312.DLL", "_internal/_typst.pyd", "Read me.txt"):
        (tmp_path / "dist" / name).touch()
    return importlib.import_module("package")


def test_windows_gets_a_timestamped_signature_on_the_program_and_every_library(package, tmp_path, monkeypatch):
    monkeypatch.setenv("SPADES_TIMESTAMP_URL", "http://time.test")
    package.sign_for_windows(tmp_path / "dist", "0A1B")
    options = "sign /as /sha1 0A1B /fd sha256 /tr http://time.test /td sha256"
    files = ("_internal/_typst.pyd", "_internal/python312.DLL", "spades-sheets.exe")
    signed = sorted((tmp_path / "signed").read_text().splitlines())
    assert signed == [f"{options} {tmp_path}/dist/{name}" for name in files]


def test_signing_for_windows_without_a_timestamp_service_says_what_is_missing(package, tmp_path, monkeypatch):
    monkeypatch.setenv("SPADES_TIMESTAMP_URL", "")  # As the workflow gives a variable that is not set.
    with pytest.raises(SystemExit, match="SPADES_TIMESTAMP_URL"):
        package.sign_for_windows(tmp_path / "dist", "0A1B")
    assert not (tmp_path / "signed").exists()
