# Builds the downloads for a tag such as v1.0.0, and attaches them to a draft release.
# Checked with actionlint, but not yet run.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    # The executable needs the glibc that its Python was compiled for. This one's asks for 2.35, whatever the runner has.
    container: python:3.11-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - run: |
          git config --global --add safe.directory "$PWD"
          bash .ci/run
      - name: Check the glibc floor, and pack
        run: |
          python3 build/run.py exe | tee built.txt
          grep -E 'for glibc 2\.([12][0-9]|3[0-5]) or later' built.txt
          mkdir downloads
          tar -czf "downloads/recluse-$GITHUB_REF_NAME-linux-x86_64.tar.gz" -C dist recluse
      - uses: actions/upload-artifact@v6
        with:
          name: linux
          path: downloads/
          if-no-files-found: error

  others:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python build/run.py exe
      - name: Pack for Windows
        if: runner.os == 'Windows'
        run: |
          mkdir downloads
          cp dist/Recluse.exe downloads/
      - name: Pack for macOS
        if: runner.os == 'macOS'
        run: |
          mkdir downloads
          ditto -c -k --keepParent dist/Recluse.app "downloads/Recluse-$GITHUB_REF_NAME-macos-$(uname -m).zip"
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.os }}
          path: downloads/
          if-no-files-found: error

  release:
    needs: [linux, others]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: downloads
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" downloads/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
