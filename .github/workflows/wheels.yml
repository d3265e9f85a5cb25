# Builds a wheel for each system, tries it there, and keeps it to be downloaded. It publishes nothing.
# This workflow has not been run.
name: Wheels
on:
  workflow_dispatch:
  push:
    tags: ["v*"]
permissions:
  contents: read

jobs:
  wheel:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-latest, target: x86_64 }
          - { system: windows-latest, target: x64 }
          - { system: macos-latest, target: universal2-apple-darwin }
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: "2014"
          args: --release --out wheels
      - name: Use the wheel in a new environment
        run: |
          python -m venv "$RUNNER_TEMP/student"
          cd "$RUNNER_TEMP/student"
          python=$([ -d Scripts ] && echo Scripts/python || echo bin/python)
          "$python" -m pip install --no-index --find-links "$GITHUB_WORKSPACE/wheels" turtle-games
          "$python" "$GITHUB_WORKSPACE/.ci/wheel_use/commands.py"
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.system }}
          path: wheels
