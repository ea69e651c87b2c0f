# shellcheck shell=bash
# The browser that tests run in. Exports $CHROMIUM and $CHROMEDRIVER, and respects them if set.

# first_command NAME...: the path of the first that exists.
first_command() {
  local name
  for name in "$@"; do
    command -v "$name" && return
  done
  return 1
}

find_chromium() {
  CHROMIUM=${CHROMIUM:-$(first_command chromium chromium-browser google-chrome \
    "/Applications/Chromium.app/Contents/MacOS/Chromium" \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome")}
}

find_chromedriver() {
  CHROMEDRIVER=${CHROMEDRIVER:-$(first_command chromedriver)}
}

need_chromium() {
  find_chromium || { apt_install chromium && find_chromium; } ||
    die "Chromium or Chrome is needed. Install it, or set CHROMIUM to its path."
  have "$CHROMIUM" || die "CHROMIUM is set to $CHROMIUM, which is not a program."
  CHROMIUM=$(command -v "$CHROMIUM")
  export CHROMIUM
}

# Chromium without its window takes under half the time over a short spec. The specs run in the
# whole browser where it can't be had.
want_headless_shell() {
  have chromium-headless-shell || apt_install chromium-headless-shell || return 0
  CHROMIUM_SHELL=$(command -v chromium-headless-shell)
  export CHROMIUM_SHELL
}

# The layout specs measure text in every language, so a bare Linux gets a phone's fonts.
want_phone_fonts() {
  local fonts=(fonts-roboto-unhinted fonts-noto-core fonts-noto-cjk)
  have apt-get || return 0
  dpkg -s "${fonts[@]}" >/dev/null 2>&1 || apt_install "${fonts[@]}" ||
    say "Without ${fonts[*]}, the layout specs may find that text does not fit."
}

need_chromedriver() {
  find_chromedriver || { apt_install chromium-driver && find_chromedriver; } ||
    die "chromedriver is needed, of the same version as $CHROMIUM." \
      "Install it, or set CHROMEDRIVER to its path."
  have "$CHROMEDRIVER" || die "CHROMEDRIVER is set to $CHROMEDRIVER, which is not a program."
  export CHROMEDRIVER
}

# write_webdriver_config FILE: tells wasm-bindgen-test-runner which browser to start, and how.
write_webdriver_config() {
  local flags='"--disable-dev-shm-usage"'
  # Chromium refuses to start its sandbox as root.
  if is_root; then flags="$flags, \"--no-sandbox\""; fi
  mkdir -p "$(dirname "$1")"
  printf '{"goog:chromeOptions": {"binary": "%s", "args": [%s]}}\n' "$CHROMIUM" "$flags" >"$1"
}
