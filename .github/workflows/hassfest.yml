name: Hassfest
on:
  push: { branches: [main] }
  pull_request:
  workflow_call:
permissions:
  contents: read
jobs:
  hassfest:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      # It would take these for integrations too.
      - run: rm -r bench demo
      - uses: home-assistant/actions/hassfest@master
