# shellcheck shell=bash
# Trunk and the tools it calls. Each needs need_rust to have run.

MINIMUM_TRUNK=0.21
# Version 108 exits with 0 and writes an engine that cannot start.
MINIMUM_WASM_OPT=121

trunk_is_ready() {
  is_at_least trunk "$MINIMUM_TRUNK"
}

need_trunk() {
  # Trunk stops on the conventional NO_COLOR=1: it accepts only "true" and "false".
  [ -z "${NO_COLOR:-}" ] || export NO_COLOR=true

  trunk_is_ready || { use_cached trunk && trunk_is_ready; } ||
    conda_install trunk "trunk>=$MINIMUM_TRUNK" || cargo_install trunk trunk ||
    die "trunk $MINIMUM_TRUNK or newer is needed: cargo install --locked trunk" "$CONDA_HINT"
}

wasm_opt_is_ready() {
  is_at_least wasm-opt "$MINIMUM_WASM_OPT"
}

need_wasm_opt() {
  wasm_opt_is_ready || { use_cached binaryen && wasm_opt_is_ready; } ||
    conda_install binaryen "binaryen>=$MINIMUM_WASM_OPT" ||
    die "wasm-opt $MINIMUM_WASM_OPT or newer is needed: https://github.com/WebAssembly/binaryen/releases" \
      "$CONDA_HINT"
}

locked_wasm_bindgen() {
  awk -F'"' '/^name = "wasm-bindgen"/ { getline; print $2; exit }' Cargo.lock
}

# The command-line tool reads only what the very same version of the crate wrote.
need_wasm_bindgen() {
  local version
  version=$(locked_wasm_bindgen)
  [ -n "$version" ] || die "Cargo.lock names no wasm-bindgen. Restore it: git checkout Cargo.lock"

  [ "$(version_of wasm-bindgen)" = "$version" ] && have wasm-bindgen-test-runner && return
  # Its default feature is TLS, which takes minutes to compile and is not needed on loopback.
  use_cached "wasm-bindgen-$version" ||
    cargo_install "wasm-bindgen-$version" "wasm-bindgen-cli@$version" --no-default-features ||
    die "wasm-bindgen $version is needed: cargo install wasm-bindgen-cli@$version" \
      "Compiling it takes a C compiler (build-essential, or Xcode's command line tools)."
}

# src/site/deferred-loader.js is written for this version.
WASM_SPLIT_VERSION=0.2.4

need_wasm_split() {
  local name="wasm-split-$WASM_SPLIT_VERSION" crate="wasm_split_cli_support@$WASM_SPLIT_VERSION"
  use_cached "$name" || cargo_install "$name" "$crate" --features build-binary ||
    die "The wasm splitter could not be compiled: cargo install $crate --features build-binary"
}

# Exports $DIST, the full path of a release build: the one it already names, or else a new one.
need_site() {
  [ -n "${DIST:-}" ] || { scripts/build && DIST=dist; } || die "The release build failed."
  [ -f "$DIST/index.html" ] || die "DIST is set to $DIST, which holds no build."
  DIST=$(cd "$DIST" && pwd)
  export DIST
}
