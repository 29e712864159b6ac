# Builds the command, the Python wheels and the playground. A tag such as v1.2.0 also makes a draft release of them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  command:
    strategy:
      matrix:
        include:
          - { os: ubuntu-22.04, name: linux-x86_64 }
          - { os: macos-latest, name: macos-arm64 }
          - { os: windows-latest, name: windows-x86_64 }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: cargo install --locked --path . --root staged
      - run: staged/bin/tiletrace demo -o gallery
      - name: Pack it with its licences
        run: |
          cp README.md LICENSE-* src/typeset/figure/fonts/*.txt staged/bin
          tar -czf "tiletrace-${{ matrix.name }}.tar.gz" -C staged/bin .
      - uses: actions/upload-artifact@v4
        with:
          name: command-${{ matrix.name }}
          path: tiletrace-*.tar.gz

  wheel:
    strategy:
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --manifest-path bindings/python/Cargo.toml --out wheels
          manylinux: auto
      - run: pip install wheels/*.whl && tiletrace solve example
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.os }}
          path: wheels/*.whl

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup target add wasm32-unknown-unknown
      - run: bindings/web/build && cp target/site/index.html playground.html
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: playground.html

  draft:
    if: github.ref_type == 'tag'
    needs: [command, wheel, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: files
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" files/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
