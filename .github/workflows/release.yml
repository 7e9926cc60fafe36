# Attaches the classroom kits and the desktop programs to a release, and publishes the site.
# The site needs two settings, which docs/testing.md names. Without them only the job `site` fails.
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
    steps:
      - uses: actions/checkout@v6
      - run: sudo apt-get update && sudo apt-get install -y libasound2-dev libudev1
      - run: rustup update stable && rustup target add wasm32-unknown-unknown
      - run: cargo install --locked mdbook --version '^0.5'
      - run: course/kit.sh && course/kit.sh --offline
      - run: gh release upload --clobber "$TAG" dist/ufo.html dist/*.zip
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/course

  site:
    needs: classroom
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v5

  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libasound2-dev libudev1
      - run: rustup update stable && cargo install --locked --path . --root dist
      - run: cp LICENSE dist/bin && ./notices.sh >dist/bin/NOTICES.txt
      - run: |
          zip=dist/ufo-$RUNNER_OS-$RUNNER_ARCH.zip
          ./zip.sh "$zip" dist/bin . && gh release upload --clobber "$TAG" "$zip"
