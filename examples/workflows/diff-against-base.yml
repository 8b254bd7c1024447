# Diff a pull request against its base. Replace OWNER and the ref, and put your own builds
# where they are marked.
name: Conformance diff
on: pull_request
permissions:
  contents: read

jobs:
  diff:
    runs-on: windows-latest
    defaults:
      run:
        shell: pwsh
    steps:
      - uses: actions/checkout@v4
        with:
          path: head
      - uses: actions/checkout@v4
        with:
          ref: ${{ github.event.pull_request.base.sha }}
          path: base
      - uses: actions/setup-dotnet@v4
        with:
          dotnet-version: 10.0.x

      # Your own builds go here: base/ into base-build/, and head/ into head-build/.

      - uses: OWNER/ga-conformance@main
        with:
          base-assemblies: base-build
          assemblies: head-build
          over: pairs
          baseline: head/ga-baseline.yaml
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: conformance-diff
          path: ga-conformance-reports
