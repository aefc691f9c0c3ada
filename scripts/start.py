"""Sets up .venv and runs `spades-sheets` with the arguments given."""

import sys

from environment import become, prepare

prepare()
become("-m", "sheets", *sys.argv[1:])
