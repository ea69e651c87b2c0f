# shellcheck shell=bash
# Loads the need_* functions. Source it from the top of the repository.
#
# Each need_* function leaves its tool on PATH, or stops and says what to install. It prefers
# what the machine has, then what an earlier run cached, and only then installs anything.

source scripts/lib/common.sh
source scripts/lib/install.sh
source scripts/lib/rust.sh
source scripts/lib/bundler.sh
source scripts/lib/browser.sh
source scripts/lib/checkers.sh
