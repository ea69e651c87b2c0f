# shellcheck shell=bash
# Messages and small checks. Everything in this folder must run on bash 3.2, which macOS ships.

# Outside the checkout, so that every clone shares one set of tools.
TOOLS="${XDG_CACHE_HOME:-$HOME/.cache}/tic-tac-toe"

say() {
  printf '==> %s\n' "$*" >&2
}

# die LINE...: explains, one argument a line, and stops.
die() {
  printf 'error: %s\n' "$1" >&2
  shift
  [ $# -eq 0 ] || printf '       %s\n' "$@" >&2
  exit 1
}

have() {
  command -v "$1" >/dev/null 2>&1
}

is_root() {
  [ "$(id -u)" -eq 0 ]
}

# version_of COMMAND: the first number in its --version, or nothing if it does not run.
version_of() {
  { "$1" --version 2>/dev/null || true; } |
    awk '!found && match($0, / [0-9]+(\.[0-9]+)*|[0-9]+(\.[0-9]+)+/) { print substr($0, RSTART, RLENGTH); found = 1 }' |
    tr -d ' '
}

# is_at_least COMMAND VERSION: whether the command runs and is that version or newer.
is_at_least() {
  awk -v found="$(version_of "$1")" -v wanted="$2" 'BEGIN {
    split(found, f, "."); split(wanted, w, ".")
    for (i = 1; i <= 3; i++) if (f[i] + 0 != w[i] + 0) exit (f[i] + 0 < w[i] + 0)
  }'
}

# use_cached NAME: puts a finished install first on PATH, and fails if there is none.
use_cached() {
  [ -d "$TOOLS/$1/bin" ] && [ ! -e "$TOOLS/$1.unfinished" ] || return 1
  export PATH="$TOOLS/$1/bin:$PATH"
}
