name: Test and build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu that Qt supports, since a build runs only where glibc is as new as the builder's.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: astral-sh/setup-uv@v6
        with:
          python-version: "3.11"
      - run: uv sync --locked --group package

      - name: Lint, test, build and smoke-test with make
        if: runner.os != 'Windows'
        run: make lint test package smoke

      - name: Test, build and smoke-test without make
        if: runner.os == 'Windows'
        shell: bash
        run: |
          uv run pytest --numprocesses auto
          uv run pyinstaller --noconfirm packaging/sudoku-desktop.spec
          uv run python packaging/make_archive.py
          uv run pytest packaging/smoke_test.py

      - uses: actions/upload-artifact@v4
        with:
          name: sudoku-desktop-${{ runner.os }}
          path: |
            dist/*.deb
            dist/*.tar.gz
            dist/*.zip
          if-no-files-found: error
