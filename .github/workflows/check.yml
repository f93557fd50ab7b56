name: Check

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    container:
      # .ci/run installs Debian's packages, and some tests make network namespaces.
      image: node:22-bookworm
      options: --privileged --init --shm-size 2g
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
      - run: apt-get update && apt-get install -y python3-venv
      - run: .ci/run
        env:
          HOME: /root # Firefox refuses a home folder that belongs to someone else
