#!/usr/bin/env bash
# Tries the Windows build on Debian, under Wine: the tests, then the packaged program (docs/packaging.md).
# Usage: scripts/wine.sh [tests] [package]. With neither, it does both. It needs wine, wine64 and micromamba.
set -euo pipefail
cd "$(dirname "$0")/.."

work=${WINE_WORK:-$PWD/build/wine}
python_home=$work/python
export WINEPREFIX=$work/prefix WINEDEBUG=-all
export WINEDLLOVERRIDES="mscoree,mshtml=" # Otherwise Wine offers to download .NET and a browser.
export WINEPATH="Z:${python_home//\//\\}\\Library\\bin"
export PYTHONDONTWRITEBYTECODE=

set_up() {
  mkdir -p "$work"
  [[ -d $WINEPREFIX ]] || wine winecfg -v win10
  # Python 3.12 crashes Wine 8.
  [[ -d $python_home ]] || micromamba create -y -q --platform win-64 -c conda-forge -p "$python_home" python=3.11
  [[ -d $work/uv ]] || python3 -m pip install -q --target "$work/uv" uv
  # A later cryptography needs bcryptprimitives.dll, which Windows 10 has and Wine 8 lacks.
  "$work/uv/bin/uv" pip install -q --python-platform x86_64-pc-windows-msvc --python-version 3.11 \
    --target "$python_home/Lib/site-packages" -r pyproject.toml --extra test --extra package cryptography==42.0.5
}

# Windows Python under Wine wants real pipes for its three streams.
windows_python() {
  true | wine "$python_home/python.exe" "$@" 2>&1 | cat
}

run_tests() {
  windows_python -m pytest -q --tb=short -n 2 --dist worksteal -p tests.support.wine
}

package() {
  windows_python scripts/package.py --ready
  SPADES_PROGRAM=dist/spades-sheets/spades-sheets.exe windows_python -m pytest -q -p tests.support.wine \
    tests/cli/test_program.py
}

set_up
for part in ${*:-tests package}; do
  case $part in
    tests) run_tests ;;
    package) package ;;
    *) echo "There is no part called $part." >&2 && exit 2 ;;
  esac
done
