# The quick checks, on each system. `.ci/run` has the rest.
name: Check
on: [push, pull_request]
permissions:
  contents: read
defaults:
  run:
    shell: bash

jobs:
  quick:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      # A desktop has these, but a server need not.
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libasound2-dev libudev1
      - run: rustup update stable && rustup component add clippy rustfmt
      - run: .ci/run quick
