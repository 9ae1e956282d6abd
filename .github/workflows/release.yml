# Builds the downloads for a tag such as v1.0.0, and attaches them to a draft release.
# Checked with actionlint, but not yet run.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The executable needs a glibc as new as the one it was built on, hence the older Ubuntu.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python build/run.py exe
      - name: Test and pack for Linux
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb xdotool x11-utils
          python build/run.py test
          python build/run.py test -n 0 tests/executable/check_program.py
          mkdir downloads
          tar -czf "downloads/recluse-$GITHUB_REF_NAME-linux-x86_64.tar.gz" -C dist recluse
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
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: downloads/
          if-no-files-found: error

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: downloads
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" downloads/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
