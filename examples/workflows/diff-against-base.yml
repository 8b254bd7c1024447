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
      - uses: actions/checkout@v7
        with:
          path: head
          fetch-depth: 2
      # head/ is the pull request merged into its target. The event's base commit may be older
      # than that merge's first parent, which would blame this pull request for others' changes.
      - id: base
        shell: bash
        run: |
          sha=$(git -C head rev-parse --verify 'HEAD^1')
          echo "sha=$sha" >> "$GITHUB_OUTPUT"
      - uses: actions/checkout@v7
        with:
          ref: ${{ steps.base.outputs.sha }}
          path: base
      - uses: actions/setup-dotnet@v6
        with:
          dotnet-version: 10.0.1xx # as in GA's own workflows

      # Your own steps go here, to build GaChatbot.Api in the Release configuration, once in base/
      # and once in head/.

      # A cache is never overwritten, so each run saves a new one and restores the latest.
      - id: cache
        uses: actions/cache/restore@v6
        with:
          path: ga-conformance-cache
          key: ga-conformance-${{ runner.os }}-diff-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: |
            ga-conformance-${{ runner.os }}-diff-
            ga-conformance-${{ runner.os }}-
      - uses: OWNER/ga-conformance@main
        with:
          base-assemblies: base/Apps/GaChatbot.Api/bin/Release/net10.0
          assemblies: head/Apps/GaChatbot.Api/bin/Release/net10.0
          text: true # an edit of a SKILL.md changes nothing else
          baseline: head/ga-baseline.yaml
          cache: ga-conformance-cache
      - uses: actions/cache/save@v6
        if: ${{ !cancelled() && hashFiles('ga-conformance-cache/**') != '' }}
        with:
          path: ga-conformance-cache
          key: ${{ steps.cache.outputs.cache-primary-key }}
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: conformance-diff
          path: ga-conformance-reports
