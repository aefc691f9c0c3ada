"""Runs the project's JavaScript outside a browser, in the Node that comes with Playwright."""

import json
import subprocess
import sys
from pathlib import Path

import playwright

NODE = Path(playwright.__file__).parent / "driver" / ("node.exe" if sys.platform == "win32" else "node")
_TWIN = Path(__file__).parents[1] / "twins" / "twin.js"


def ask_twin(job, inputs):
    run = subprocess.run([NODE, _TWIN, job], input=json.dumps(inputs), capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stderr
    return json.loads(run.stdout)
