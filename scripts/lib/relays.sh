# shellcheck shell=bash
# Two independent Nostr relays for online play to be tested against. Source it after python.sh.

NOSTR_SDK_VERSION=0.45.1
NOSTR_RELAY_VERSION=1.14

# need_relay PACKAGE VERSION: in a subshell, so that the venv's python3 stays off PATH.
need_relay() {
  (use_cached "$1-$2" || pip_install "$1-$2" "$1==$2") ||
    die "The test relay $1 $2 could not be installed." \
      "$PYTHON_HINT" "$CONDA_HINT"
}

# Exports $NOSTR_SDK_VENV and $NOSTR_RELAY_VENV, which end2end/support/real-relay.ts starts.
need_relays() {
  need_relay nostr-sdk "$NOSTR_SDK_VERSION"
  need_relay nostr-relay "$NOSTR_RELAY_VERSION"
  export NOSTR_SDK_VENV="$TOOLS/nostr-sdk-$NOSTR_SDK_VERSION"
  export NOSTR_RELAY_VENV="$TOOLS/nostr-relay-$NOSTR_RELAY_VERSION"
}
