# shellcheck shell=bash
# A Rust that is new enough and can build for the browser.

WASM_TARGET=wasm32-unknown-unknown

# The release to install when one is needed. conda-forge has the wasm target for only some.
PINNED_RUST=1.96.0

minimum_rust() {
  awk -F'"' '/^rust-version *= *"/ { print $2; exit }' Cargo.toml
}

rust_is_ready() {
  have cargo && is_at_least rustc "$(minimum_rust)" &&
    [ -d "$(rustc --print target-libdir --target "$WASM_TARGET")" ]
}

# Selects a toolchain for this run only: the user's default is theirs to choose.
rust_from_rustup() {
  have rustup || return 1

  if is_at_least rustc "$(minimum_rust)"; then
    say "Adding the $WASM_TARGET target with rustup"
    rustup target add "$WASM_TARGET" || return 1
  else
    if ! RUSTUP_AUTO_INSTALL=0 RUSTUP_TOOLCHAIN=$PINNED_RUST rust_is_ready; then
      say "Installing Rust $PINNED_RUST with rustup, beside your default toolchain"
      rustup toolchain install "$PINNED_RUST" --no-self-update --profile minimal \
        --component clippy,rustfmt --target "$WASM_TARGET" || return 1
    fi
    export RUSTUP_TOOLCHAIN=$PINNED_RUST
  fi
  rust_is_ready
}

rust_from_cache() {
  PATH="$TOOLS/rust/bin:$PATH" rust_is_ready && use_cached rust && use_conda_linker
}

rust_from_conda() {
  conda_install rust "rust=$PINNED_RUST" "rust-std-$WASM_TARGET=$PINNED_RUST" trunk binaryen &&
    rust_from_cache
}

# Build scripts need a C toolchain. conda-forge's Rust brings one, under a longer name than `cc`.
use_conda_linker() {
  local compiler host
  have cc && return
  host=$(rustc -vV | sed -n 's/^host: //p' | tr 'a-z-' 'A-Z_')
  for compiler in "$TOOLS"/rust/bin/*-cc; do
    [ -x "$compiler" ] || continue
    export CC="$compiler" AR="${compiler%cc}ar" "CARGO_TARGET_${host}_LINKER=$compiler"
  done
}

need_rust() {
  rust_is_ready || rust_from_cache || rust_from_rustup || rust_from_conda ||
    die "Rust $(minimum_rust) or newer is needed, with the $WASM_TARGET target." \
      "Install it from https://rustup.rs, then run: rustup target add $WASM_TARGET" \
      "$CONDA_HINT"
}

need_rust_linters() {
  cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1 && return
  if have rustup; then
    say "Adding rustfmt and clippy with rustup"
    rustup component add rustfmt clippy && return
  fi
  die "rustfmt and clippy are needed. Install them from where your Rust came from."
}
