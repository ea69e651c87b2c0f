# shellcheck shell=bash
# The ways to install a tool. Each says what it does, and fails softly so the next can be tried.

# shellcheck disable=SC2034 # Read by the files that explain a missing tool.
CONDA_HINT="Or install micromamba (https://mamba.readthedocs.io) and run this again."

# install_cached NAME COMMAND...: runs a command that fills $TOOLS/NAME, then uses the result.
# A conda environment can't be built aside and moved in, so a marker flags it until it is whole.
install_cached() {
  local name=$1
  shift
  mkdir -p "$TOOLS" && touch "$TOOLS/$name.unfinished" && rm -rf "${TOOLS:?}/$name" || return 1
  "$@" >&2 || return 1
  rm "$TOOLS/$name.unfinished"
  use_cached "$name"
}

# conda_install NAME PACKAGE...
conda_install() {
  local name=$1 conda
  shift
  for conda in micromamba mamba conda; do
    have "$conda" || continue
    say "Installing $* from conda-forge into $TOOLS/$name"
    install_cached "$name" "$conda" create --yes --quiet --prefix "$TOOLS/$name" \
      --override-channels --channel conda-forge "$@"
    return
  done
  return 1
}

# cargo_install NAME CRATE[@VERSION] [OPTION...]
cargo_install() {
  # Light optimisation cuts the wait, and these tools only ever run for seconds.
  local install=(env CARGO_PROFILE_RELEASE_OPT_LEVEL="${TOOL_OPT_LEVEL:-1}" cargo install --root "$TOOLS/$1" "${@:2}")
  say "Compiling $2 into $TOOLS/$1 (a few minutes, once)"
  install_cached "$1" "${install[@]}" --locked && return
  say "That failed with the dependencies it pins; trying their latest versions"
  install_cached "$1" "${install[@]}"
}

# apt_install PACKAGE...
apt_install() {
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get --quiet --yes)
  have apt-get || return 1
  is_root || have sudo || return 1
  say "Installing $* with apt-get"
  if ! is_root; then
    # Ask for a password only when someone is there to type it.
    sudo -n true 2>/dev/null || { [ -t 0 ] && sudo -v; } || return 1
    apt=(sudo "${apt[@]}")
  fi
  "${apt[@]}" update >&2 && "${apt[@]}" install --no-install-recommends "$@" >&2
}
