# shellcheck shell=bash
# Firefox and WebKit with their drivers, and the Orca screen reader. Source it after setup.sh.
# Exports $FIREFOX, and respects it if set.

find_firefox() {
  FIREFOX=${FIREFOX:-$(first_command firefox-esr firefox \
    "/Applications/Firefox.app/Contents/MacOS/firefox")}
}

need_firefox() {
  find_firefox || { apt_install firefox-esr && find_firefox; } ||
    die "Firefox is needed. Install it, or set FIREFOX to its path."
  have "$FIREFOX" || die "FIREFOX is set to $FIREFOX, which is not a program."
  FIREFOX=$(command -v "$FIREFOX")
  export FIREFOX
}

need_geckodriver() {
  have geckodriver || use_cached geckodriver ||
    conda_install geckodriver geckodriver || cargo_install geckodriver geckodriver ||
    die "geckodriver is needed: https://github.com/mozilla/geckodriver/releases" "$CONDA_HINT"
}

# WebKitGTK has no headless mode, so it draws on a virtual screen.
webkit_is_ready() {
  have WebKitWebDriver && have xvfb-run && have xauth
}

need_webkit() {
  webkit_is_ready || { apt_install webkit2gtk-driver xvfb xauth && webkit_is_ready; } ||
    die "WebKitWebDriver, xvfb-run and xauth are needed to test in WebKit." \
      "On Debian or Ubuntu: apt-get install webkit2gtk-driver xvfb xauth" \
      "They exist only for Linux. Elsewhere, run the other stages: scripts/test lint native wasm e2e"
}

orca_is_ready() {
  have orca && have speech-dispatcher && have dbus-daemon && have xdotool && have xvfb-run &&
    have xauth && [ -x /usr/libexec/at-spi-bus-launcher ]
}

need_orca() {
  local packages=(orca at-spi2-core dbus-x11 speech-dispatcher speech-dispatcher-espeak-ng xvfb xauth xdotool)
  orca_is_ready || { apt_install "${packages[@]}" && orca_is_ready; } ||
    die "Orca and a virtual desktop are needed: apt-get install ${packages[*]}" \
      "They exist only for Linux. Elsewhere, run the other stages: scripts/test lint native wasm e2e"
}
