# shellcheck shell=bash
# Python packages, each in a venv of its own, and their linter. Source it after setup.sh.

OPEN_SPIEL_VERSION=2.0.2

# The packages lack wheels for the newest Python, which conda-forge's Ruff puts first on PATH.
PINNED_PYTHON=3.11
PYTHON_HINT="It needs Python 3.11 to 3.13 with the venv module (python3-venv on Debian)."

find_python() {
  local name
  for name in "python$PINNED_PYTHON" python3.12 python3.13 "$TOOLS/python/bin/python3"; do
    "$name" -c 'import ensurepip' 2>/dev/null && PYTHON=$name && return
  done
  return 1
}

fill_venv() {
  "$PYTHON" -m venv "$1" &&
    "$1/bin/pip" install --quiet --disable-pip-version-check --only-binary :all: "$2"
}

# pip_install NAME REQUIREMENT
pip_install() {
  find_python || { (conda_install python "python=$PINNED_PYTHON") && find_python; } || return 1
  say "Installing $2 with pip into $TOOLS/$1"
  install_cached "$1" fill_venv "$TOOLS/$1" "$2"
}

need_ruff() {
  have ruff || use_cached ruff || conda_install ruff ruff || pip_install ruff ruff ||
    die "Ruff is needed: https://docs.astral.sh/ruff/installation/" "$CONDA_HINT"
}

# Leaves a python3 that has OpenSpiel first on PATH.
need_open_spiel() {
  local name="open-spiel-$OPEN_SPIEL_VERSION"
  use_cached "$name" || pip_install "$name" "open_spiel==$OPEN_SPIEL_VERSION" ||
    die "OpenSpiel $OPEN_SPIEL_VERSION could not be installed." \
      "$PYTHON_HINT" "$CONDA_HINT"
}
