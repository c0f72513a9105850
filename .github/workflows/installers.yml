name: Installers

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    container: node:26-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory '*' && bash .ci/run

  installer:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-24.04
            # The deb brings the AppArmor profile that the sandbox needs on this Ubuntu.
            smoke: sudo apt-get update && sudo apt-get install -y xvfb ./release/*.deb && xvfb-run -a npm run test:electron -- /opt/Hexloom/hexloom
          - os: windows-latest
            smoke: npm run test:electron -- release/win-unpacked/Hexloom.exe
          - os: macos-latest
            smoke: npm run test:electron -- release/mac-arm64/Hexloom.app/Contents/MacOS/Hexloom
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 26
          cache: npm
      - run: npm ci --ignore-scripts
      - run: npm run dist -- --publish never "-c.extraMetadata.homepage=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
        env:
          CSC_IDENTITY_AUTO_DISCOVERY: 'false'
      - name: Launch the packaged app
        run: ${{ matrix.smoke }}
      - uses: actions/upload-artifact@v4
        with:
          name: hexloom-${{ runner.os }}
          path: |
            release/*.deb
            release/*.tar.gz
            release/*.exe
            release/*.dmg
          if-no-files-found: error
