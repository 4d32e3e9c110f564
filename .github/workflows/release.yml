# Builds a portable archive for each system. A tag such as v0.1.0 also drafts a release with them.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  site:
    uses: ./.github/workflows/site.yml

  address:
    runs-on: ubuntu-24.04
    permissions:
      pages: read
    outputs:
      site: ${{ steps.pages.outputs.site }}
    steps:
      # It stays empty if the repository has no Pages.
      - id: pages
        run: if site=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url); then echo "site=$site" >> "$GITHUB_OUTPUT"; fi
        env:
          GH_TOKEN: ${{ github.token }}

  build:
    needs: [site, address]
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu on offer, since a program needs at least the glibc that it was built with.
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          # With the C runtime inside, it needs no installer.
          - { os: windows-2022, target: x86_64-pc-windows-msvc, rustflags: "-C target-feature=+crt-static" }
          - { os: macos-15, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.rustflags }}
      # Where the links that the window makes lead.
      PLAYGRAPH_SITE: ${{ needs.address.outputs.site }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo build --profile dist --locked
      - uses: actions/download-artifact@v4
        with:
          name: site
          path: target/site
      - run: python .ci/bundle.py target/dist target/site "$TARGET" dist
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ matrix.target }}
          path: dist/*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: archive-*
          path: dist
          merge-multiple: true
      - run: cd dist && sha256sum -- * > ../SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --title "playgraph $GITHUB_REF_NAME" --notes "" dist/* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
