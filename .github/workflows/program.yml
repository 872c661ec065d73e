# This workflow has never run, and nor have the Windows and macOS programs. All are unsigned.
name: Program
on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+*"]
  workflow_dispatch:
permissions:
  contents: read
jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-latest
            container: python:3.11-bookworm  # As in CI. The program needs a glibc as new as this one's.
          - os: windows-latest
          - os: macos-latest
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: ${{ !matrix.container }}
        with:
          python-version: "3.11"
      - run: python -m pip install -e ".[program]"
      - run: python tools/build_program.py
      - run: python tools/try_program.py dist/cardgen-*
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/cardgen-*
          if-no-files-found: error
  attach:
    needs: build
    # A system on which the program fails does not hold the others back.
    if: ${{ !cancelled() && github.ref_type == 'tag' }}
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: sha256sum cardgen-* > SHA256SUMS.txt
      - run: |
          gh release view "$GITHUB_REF_NAME" ||
            gh release create "$GITHUB_REF_NAME" --draft --verify-tag \
              --notes "The programs are unsigned, so Windows and macOS will warn before they start one."
          gh release upload "$GITHUB_REF_NAME" --clobber cardgen-* SHA256SUMS.txt
