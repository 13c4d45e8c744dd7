name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    env:
      CHROMIUM: /usr/bin/google-chrome
      MONITOR_REFERENCES: none
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - run: rustup default 1.95.0 && rustup component add clippy rustfmt
      - run: .ci/run
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/web

  archive:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95.0
      - run: cargo test
      - run: cargo xtask dist
      - uses: actions/upload-artifact@v4
        with:
          name: ackack-${{ matrix.system }}
          path: dist/ackack-*

  site:
    if: github.ref == 'refs/heads/main'
    needs: check
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
