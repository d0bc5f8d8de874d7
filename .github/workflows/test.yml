name: Test
on:
  push: { branches: [main] }
  pull_request:
  workflow_call:
permissions:
  contents: read
jobs:
  test:
    timeout-minutes: 40
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with: { python-version-file: .python-version }
      - uses: actions/setup-node@v5
        with: { node-version: 26 }
      - uses: mamba-org/setup-micromamba@v2
      # One test runs in a network namespace, which Ubuntu keeps from ordinary users.
      - run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: script/test
