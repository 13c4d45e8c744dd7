name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    env:
      CHROMIUM: /usr/bin/google-chrome
      FIREFOX: /usr/bin/firefox
      MONITOR_REFERENCES: none
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - run: rustup default 1.95.0 && rustup component add clippy rustfmt
      - run: .ci/run
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/web

  archive:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program needs the glibc that it was built on, so it is built on one older than the runner's.
          - { system: linux, runner: ubuntu-24.04, container: 'rust:1.95.0-bookworm' }
          - { system: windows, runner: windows-latest }
          - { system: macos, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup default 1.95.0
      - if: matrix.system == 'macos'
        run: rustup target add aarch64-apple-darwin x86_64-apple-darwin
      - run: cargo test --locked
      - run: cargo xtask dist
      - uses: actions/upload-artifact@v7
        with:
          name: ackack-${{ matrix.system }}
          path: dist/ackack-*
          if-no-files-found: error

  wheel:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: linux, runner: ubuntu-24.04, target: x86_64 }
          - { system: windows, runner: windows-latest, target: x64 }
          - { system: macos, runner: macos-latest, target: universal2-apple-darwin }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v7
      - uses: PyO3/maturin-action@v1
        with:
          rust-toolchain: 1.95.0
          target: ${{ matrix.target }}
          manylinux: auto
          args: --out dist
      - uses: actions/upload-artifact@v7
        with:
          name: ackack-wheel-${{ matrix.system }}
          path: dist/*.whl
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [check, archive, wheel]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - run: rustup default 1.95.0
      - run: cargo xtask notes "$GITHUB_REF_NAME" > notes.md
      - uses: actions/download-artifact@v8
        with:
          pattern: ackack-*
          merge-multiple: true
          path: dist
      - run: sha256sum ackack-* > SHA256SUMS
        working-directory: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --title "Ack-Ack ${GITHUB_REF_NAME#v}" --notes-file notes.md
        env:
          GH_TOKEN: ${{ github.token }}

  site:
    if: github.ref == 'refs/heads/main'
    needs: check
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
