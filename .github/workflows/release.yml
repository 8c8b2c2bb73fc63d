name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu that has WebKitGTK 4.1, so that the package installs on the most systems.
        os: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup update stable && mkdir release

      - name: Build the Debian package
        if: runner.os == 'Linux'
        run: cp "$(scripts/build-deb)" release/

      - name: Build the programs
        if: runner.os != 'Linux'
        run: cargo build --release --locked -p throughline -p throughline-cli

      - name: Try the command line
        run: |
          target/release/throughline-cli --data "$RUNNER_TEMP/data" export \
            "$(target/release/throughline-cli --data "$RUNNER_TEMP/data" sample)" -o "$RUNNER_TEMP/journal.md"

      - name: Pack for Linux and macOS
        if: runner.os != 'Windows'
        run: tar -czf "release/throughline-$RUNNER_OS-$RUNNER_ARCH.tar.gz" LICENSE -C target/release throughline throughline-cli

      - name: Pack for Windows
        if: runner.os == 'Windows'
        run: 7z a "release/throughline-$RUNNER_OS-$RUNNER_ARCH.zip" LICENSE ./target/release/throughline.exe ./target/release/throughline-cli.exe

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: release/

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: release
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" release/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
