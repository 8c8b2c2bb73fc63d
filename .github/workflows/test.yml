name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  rust:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup update stable
      - name: Install the system's packages
        if: runner.os == 'Linux'
        run: source scripts/packages.sh && need_packages "${BUILD_PACKAGES[@]}" strace
      - run: cargo test --workspace --locked --no-fail-fast
