"""Sets up .venv and a browser, and runs all the tests. Any arguments go to pytest."""

import os
import subprocess
import sys

from environment import PYTHON, ROOT, become, prepare

prepare("test")
os.chdir(ROOT)
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # The tests start Python many times.
if subprocess.run([PYTHON, "-m", "tests.support.chromium"]).returncode:
    sys.exit("No Chromium could be found or installed. Install one, or give its path in CHROMIUM.")
become("-m", "pytest", "--numprocesses", "3", "--dist", "worksteal", *sys.argv[1:])
