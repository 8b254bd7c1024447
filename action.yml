name: ga-conformance
description: Gate already built Guitar Alchemist assemblies on the ga-conformance specs.

inputs:
  assemblies:
    description: A build output folder that holds GA.Business.ML.dll and its dependencies, inside GA's checkout.
    required: true
  baseline:
    description: The file that `ga-conformance accept` wrote.
    default: ""
  base-assemblies:
    description: A second build folder, inside its own checkout. If given, the two builds are diffed instead.
    default: ""
  over:
    description: With base-assemblies, what to diff over, as for `diff --over`.
    default: specs
  specs:
    description: A file or folder of your own specs, run with the bundled ones. A diff uses them only over specs.
    default: ""
  allow-fixed:
    description: Set to true to stay green on fixes that are not accepted yet.
    default: "false"
  fail-on:
    description: What makes the run red. `review` is any change, and `regressed` only a regression or an error.
    default: ""
  text:
    description: With base-assemblies, set to true to be red on differences of text too.
    default: "false"
  cache:
    description: A folder that is kept between runs, so that skills whose code has not changed are skipped.
    default: ""
  full:
    description: Set to true to ask every skill, even one whose code has not changed.
    default: "false"
  renamed:
    description: Classes that have a new name, as NEW=OLD, with spaces between them.
    default: ""
  embedder:
    description: Also run GA's router, with hf:REPO, a model's folder or ollama:MODEL.
    default: ""
  threshold:
    description: With embedder, the least score at which the router picks an intent.
    default: ""
  reports:
    description: The folder for report.json, report.xml, report.md and report.html.
    default: ga-conformance-reports

outputs:
  exit-status:
    description: 0 green, 1 red, 2 the run could not be made or judged in full.
    value: ${{ steps.gate.outputs.exit-status }}

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v7
      with:
        python-version: "3.12"
        update-environment: false

    - id: install
      name: Install ga-conformance
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        EMBEDDER: ${{ inputs.embedder }}
      run: |
        "$PYTHON" -m venv "$RUNNER_TEMP/ga-conformance"
        python="$RUNNER_TEMP/ga-conformance/bin/python"
        [ -e "$python" ] || python="$RUNNER_TEMP/ga-conformance/Scripts/python.exe"
        cd "$GITHUB_ACTION_PATH"
        "$python" -m pip install --quiet ".[bridge${EMBEDDER:+,router}]"
        echo "python=$python" >> "$GITHUB_OUTPUT"

    # Inputs arrive as environment variables and stay quoted, so none is ever read as code.
    - id: gate
      name: Run the gate
      shell: bash
      env:
        PYTHON: ${{ steps.install.outputs.python }}
        ASSEMBLIES: ${{ inputs.assemblies }}
        BASELINE: ${{ inputs.baseline }}
        BASE_ASSEMBLIES: ${{ inputs.base-assemblies }}
        OVER: ${{ inputs.over }}
        SPECS: ${{ inputs.specs }}
        ALLOW_FIXED: ${{ inputs.allow-fixed }}
        FAIL_ON: ${{ inputs.fail-on }}
        TEXT: ${{ inputs.text }}
        CACHE: ${{ inputs.cache }}
        FULL: ${{ inputs.full }}
        RENAMED: ${{ inputs.renamed }}
        EMBEDDER: ${{ inputs.embedder }}
        THRESHOLD: ${{ inputs.threshold }}
        REPORTS: ${{ inputs.reports }}
        PYTHONUTF8: "1"
        MSYS2_ARG_CONV_EXCL: "*" # Git Bash would take ga:DIR for a list of paths
      run: |
        refuse() {
          echo "::error title=ga-conformance::$1"
          echo "exit-status=2" >> "$GITHUB_OUTPUT"
          exit 2
        }
        # GitHub does not enforce `required`, and a `text: yes` must not pass for false.
        [ -n "$ASSEMBLIES" ] || refuse "The input assemblies is empty; name GA's build folder"
        for switch in "$ALLOW_FIXED" "$FULL" "$TEXT"; do
          [[ $switch =~ ^(true|false|)$ ]] || refuse "The inputs allow-fixed, full and text take true or false"
        done
        arguments=(check "ga:$ASSEMBLIES")
        if [ -n "$BASE_ASSEMBLIES" ]; then
          arguments=(diff "ga:$BASE_ASSEMBLIES" "ga:$ASSEMBLIES" "--over=${OVER:=specs}")
          [ "$TEXT" != true ] || arguments+=(--text)
          if [ -n "$SPECS" ] && [ "$OVER" != specs ]; then
            echo "::warning title=ga-conformance::Your specs were not run, as this diff is not over specs"
            SPECS=
          fi
        fi
        [ -z "$CACHE" ] || arguments+=("--cache=$CACHE")
        [ "$FULL" != true ] || arguments+=(--full)
        [ -z "$EMBEDDER" ] || arguments+=("--embedder=$EMBEDDER")
        [ -z "$THRESHOLD" ] || arguments+=("--threshold=$THRESHOLD")
        read -ra pairs <<< "$RENAMED"
        for pair in "${pairs[@]}"; do arguments+=("--renamed=$pair"); done
        [ -z "$BASELINE" ] || arguments+=("--baseline=$BASELINE")
        [ -z "$SPECS" ] || arguments+=("--specs=$SPECS" --bundled)
        [ "$ALLOW_FIXED" != true ] || arguments+=(--allow-fixed)
        [ -z "$FAIL_ON" ] || arguments+=("--fail-on=$FAIL_ON")
        status=0
        "$PYTHON" -P -m ga_conformance "${arguments[@]}" \
          "--json=$REPORTS/report.json" "--junit=$REPORTS/report.xml" \
          "--markdown=$REPORTS/report.md" "--html=$REPORTS/report.html" || status=$?
        [ ! -f "$REPORTS/report.md" ] || cat < "$REPORTS/report.md" >> "$GITHUB_STEP_SUMMARY"
        echo "exit-status=$status" >> "$GITHUB_OUTPUT"
        exit "$status"
