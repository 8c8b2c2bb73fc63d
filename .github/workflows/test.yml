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
        os: [ubuntu-latest, macos-latest, windows-latest]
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
        run: |
          source scripts/packages.sh && need_packages "${BUILD_PACKAGES[@]}" strace
          # The tests of a full disk mount a small one of their own.
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: cargo test --workspace --locked --no-fail-fast
