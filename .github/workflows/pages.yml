name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
  schedule:
    - cron: '17 3 * * *'

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}-${{ github.event_name == 'schedule' }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian 12 as root: scripts/test installs the rest, in the versions that the linters' settings were written for.
    container:
      image: node:22-bookworm
      options: --shm-size=1g
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
        with:
          # The rules' signature is compared with those that earlier commits pinned.
          fetch-depth: 0
      # The runner's user owns both. As root, git refuses another's checkout, and Firefox another's home.
      - run: chown -R "$(id -u)" "$GITHUB_WORKSPACE" "$HOME"
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/chainfall
            ~/.cache/ccache
          key: tools-${{ hashFiles('scripts/lib/emscripten.sh', 'scripts/lib/sdl.sh', 'scripts/lib/sdl/*') }}-${{ github.sha }}
          restore-keys: tools-${{ hashFiles('scripts/lib/emscripten.sh', 'scripts/lib/sdl.sh', 'scripts/lib/sdl/*') }}-
      - if: github.event_name != 'schedule'
        run: .ci/run
      - if: github.event_name == 'schedule'
        run: scripts/test nightly
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: test-results
          path: test-results/
      - if: github.event_name != 'schedule'
        run: scripts/package
        env:
          # For the links' preview card. Set the repository's variable SITE_URL if the site has a domain of its own.
          CHAINFALL_SITE_URL: >-
            ${{ vars.SITE_URL || format('https://{0}.github.io/{1}/', github.repository_owner, github.event.repository.name) }}
      - if: github.event_name != 'schedule'
        uses: actions/upload-artifact@v7
        with:
          name: packages
          path: build/package/
      - if: github.event_name != 'schedule'
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist/

  publish:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request' && github.event_name != 'schedule'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
