# Gate a pull request. Replace OWNER and the ref, and put your own build where it is marked.
name: Conformance
on:
  pull_request:
  push:
    branches: [main] # every pull request can read the cache that this run saves
permissions:
  contents: read

jobs:
  gate:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, ubuntu-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: pwsh
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-dotnet@v6
        with:
          dotnet-version: 10.0.1xx # as in GA's own workflows

      # Your own step goes here, to build GaChatbot.Api in the Release configuration.

      # A cache is never overwritten, so each run saves a new one and restores the latest.
      - id: cache
        uses: actions/cache/restore@v6
        with:
          path: ga-conformance-cache
          key: ga-conformance-${{ runner.os }}-gate-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: |
            ga-conformance-${{ runner.os }}-gate-
            ga-conformance-${{ runner.os }}-
      - uses: OWNER/ga-conformance@main
        with:
          assemblies: Apps/GaChatbot.Api/bin/Release/net10.0
          baseline: ga-baseline.yaml
          cache: ga-conformance-cache
          full: ${{ github.event_name == 'push' }} # main asks everything; a pull request, what changed
      - uses: actions/cache/save@v6
        if: ${{ !cancelled() && hashFiles('ga-conformance-cache/**') != '' }}
        with:
          path: ga-conformance-cache
          key: ${{ steps.cache.outputs.cache-primary-key }}
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: conformance-${{ matrix.os }}
          path: ga-conformance-reports
