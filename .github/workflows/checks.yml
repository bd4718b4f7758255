name: Checks

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: checks-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # The tests install Chromium, Firefox and WebKit themselves when they run as root on Debian.
    container:
      image: node:20-bookworm
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v5
      - name: Run every check
        env:
          # Firefox will not start as root in a home folder that belongs to another user.
          HOME: /root
        run: bash .ci/run
      - name: Keep the screenshots of failed browser tests
        if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results
          path: test-results
          if-no-files-found: ignore
