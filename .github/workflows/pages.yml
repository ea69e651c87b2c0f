# Builds the game and publishes it on GitHub Pages. See docs/deploying.md.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  id-token: write
  pages: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-24.04
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      # First, so that a repository with Pages switched off is told before the build.
      - id: pages
        uses: actions/configure-pages@v6
      - uses: actions/cache@v6
        with:
          path: ~/.cache/tic-tac-toe
          key: tools-${{ hashFiles('Cargo.lock', 'scripts/lib/*') }}
      - name: Build
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
        # The script installs trunk and wasm-opt with the runner's conda.
        run: PATH="$PATH:$CONDA/condabin" scripts/build
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deployment
        uses: actions/deploy-pages@v5
