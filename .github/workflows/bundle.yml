# Untested: this workflow has never been run, and no Windows or macOS bundle has been built. See docs/packaging.md.
name: Bundle

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2022, macos-14, ubuntu-22.04]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install what Qt needs
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb fonts-noto-cjk libegl1 libgl1 libxkbcommon-x11-0 libxcb-cursor0 \
            libxcb-icccm4 libxcb-image0 libxcb-keysyms1 libxcb-render-util0 libxcb-shape0
      - name: Build OpenCV without the GPL codecs that its macOS wheel holds
        if: runner.os == 'macOS'
        env:
          CMAKE_ARGS: -DWITH_FFMPEG=OFF
        run: pip install --constraint constraints.txt --no-binary opencv-python-headless opencv-python-headless
      - run: pip install --constraint constraints.txt --editable ".[bundle]"
      - run: python packaging/build.py
      - name: Try the bundle
        run: ${{ runner.os == 'Linux' && 'xvfb-run' || '' }} python packaging/try_bundle.py dist/Sansi
      - uses: actions/upload-artifact@v4
        with:
          name: sansi-${{ runner.os }}
          path: |
            dist/sansi-*
            dist/window.png
