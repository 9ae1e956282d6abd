# Builds, tries and tests the game with the lowest and the newest versions that pyproject.toml allows.
# Checked with actionlint, but not yet run.
name: Versions

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "0 6 * * 1" # A new release can break the build with no commit here.

permissions:
  contents: read

jobs:
  try:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { python: "3.11", packages: lowest-direct }
          - { python: "3.x", packages: highest }
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    env:
      UV_SYSTEM_PYTHON: "1"
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: pip install uv
      - run: uv pip install --resolution ${{ matrix.packages }} -r pyproject.toml --extra exe
      # The test tools have no floors. This keeps the versions that are already installed.
      - run: uv pip install -r pyproject.toml --extra test
      - run: pyinstaller --workpath=.work build/recluse.spec
      - run: pytest -n auto
