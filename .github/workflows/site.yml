# Builds the site, for the other workflows. It leaves the artifact "site".
name: site

on:
  workflow_call:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal --target wasm32-unknown-unknown && rustup default 1.95
      - run: cargo install wasm-bindgen-cli --version "$(cargo pkgid wasm-bindgen | cut -d@ -f2)" --bin wasm-bindgen
      # As `cargo site`, but without compiling the window first.
      - run: cargo run --locked --no-default-features --example site
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: target/site
          if-no-files-found: error
