# Gate a pull request. Replace OWNER and the ref, and put your own build where it is marked.
name: Conformance
on: pull_request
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
      - uses: actions/checkout@v4
      - uses: actions/setup-dotnet@v4
        with:
          dotnet-version: 10.0.x

      # Your own build goes here, with its output in ga-build/.

      - uses: OWNER/ga-conformance@main
        with:
          assemblies: ga-build
          baseline: ga-baseline.yaml
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: conformance-${{ matrix.os }}
          path: ga-conformance-reports
