# shellcheck shell=bash
# What the linters and the end-to-end tests run on. Playing and building need none of it.

MINIMUM_NODE=20.19

need_shellcheck() {
  have shellcheck || use_cached shellcheck ||
    conda_install shellcheck shellcheck || apt_install shellcheck ||
    die "shellcheck is needed. Install your system's shellcheck package." "$CONDA_HINT"
}

need_actionlint() {
  have actionlint || use_cached actionlint || conda_install actionlint actionlint ||
    die "actionlint is needed: https://github.com/rhysd/actionlint" "$CONDA_HINT"
}

node_is_ready() {
  have npm && is_at_least node "$MINIMUM_NODE"
}

need_node() {
  node_is_ready || { use_cached node && node_is_ready; } ||
    conda_install node "nodejs>=$MINIMUM_NODE" ||
    die "Node.js $MINIMUM_NODE or newer is needed, with npm: https://nodejs.org" "$CONDA_HINT"
}

need_node_packages() {
  # Copied last, so an interrupted install and a changed lock file both lead to a fresh one.
  local installed=end2end/node_modules/.installed-lock.json
  need_node
  cmp -s end2end/package-lock.json "$installed" && return
  say "Installing the test packages into end2end/node_modules"
  (cd end2end && npm ci --include=dev --ignore-scripts --no-audit --no-fund)
  cp end2end/package-lock.json "$installed"
}
