# Publishes the site, and attaches the classroom kits and the desktop programs to a release.
name: Release
on:
  release:
    types: [published]
permissions:
  contents: write
env:
  GH_TOKEN: ${{ github.token }}
  TAG: ${{ github.event.release.tag_name }}
defaults:
  run:
    shell: bash

jobs:
  classroom:
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/checkout@v4
      - run: rustup target add wasm32-unknown-unknown && cargo install --locked mdbook --version '^0.5'
      - run: course/kit.sh && course/kit.sh --offline
      - run: gh release upload "$TAG" dist/ufo.html dist/*.zip
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/course
      - uses: actions/deploy-pages@v4

  desktop:
    strategy:
      matrix:
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: cargo install --locked --path . --root dist
      - run: cp LICENSE dist/bin && ./notices.sh >dist/bin/NOTICES.txt
      - run: ./zip.sh "dist/ufo-$RUNNER_OS.zip" dist/bin . && gh release upload "$TAG" "dist/ufo-$RUNNER_OS.zip"
