# shellcheck shell=bash
# Independent Nostr relays for online play to be tested against. Source it after python.sh.

NOSTR_SDK_VERSION=0.45.1
NOSTR_RELAY_VERSION=1.14
NOSTR_RS_RELAY_VERSION=0.8.12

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

# Exports $NOSTR_RS_RELAY_ROOT. It is compiled, which takes too long for every run.
need_rs_relay() {
  local name="nostr-rs-relay-$NOSTR_RS_RELAY_VERSION"
  export NOSTR_RS_RELAY_ROOT="$TOOLS/$name"
  use_cached "$name" && return
  need_rust
  have protoc || apt_install protobuf-compiler pkg-config libssl-dev || true
  install_cached "$name" cargo install --debug --root "$TOOLS/$name" "nostr-rs-relay@$NOSTR_RS_RELAY_VERSION" ||
    die "nostr-rs-relay could not be compiled." "It needs protoc, pkg-config and OpenSSL's headers."
}
