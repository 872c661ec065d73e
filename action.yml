name: cardgen check
description: Find misprints in a card game, and sum up a pull request's findings and changed cards.
inputs:
  games:
    description: The games or card files to check, one to a line. By default, every game.yaml.
    default: ""
  strict:
    description: Whether warnings fail the check.
    default: "true"
  baseline:
    description: A baseline file, if the game has one.
    default: ""
  config:
    description: A file of settings and house rules.
    default: ""
  allow-path:
    description: Folders outside a game from which it may take house rules or a base, one to a line.
    default: ""
  artifact:
    description: The name of the artifact with the changed cards' pictures.
    default: changed-cards
runs:
  using: composite
  steps:
    - uses: actions/setup-python@v6
      id: python
      with:
        python-version: "3.12"
        # The workflow's later steps keep their own Python.
        update-environment: false
    - shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        GAMES: ${{ inputs.games }}
        STRICT: ${{ inputs.strict }}
        BASELINE: ${{ inputs.baseline }}
        CONFIG: ${{ inputs.config }}
        ALLOW_PATH: ${{ inputs.allow-path }}
        BASE: ${{ github.event.pull_request.base.sha }}
      run: |
        # In a container or on a runner of your own, this Python is not where it was built to be.
        export LD_LIBRARY_PATH="$(dirname "$PYTHON")/../lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        # An environment of its own, as later steps and later jobs on a runner share this Python.
        "$PYTHON" -I -m venv --clear "$RUNNER_TEMP/cardgen-venv"
        PYTHON="$RUNNER_TEMP/cardgen-venv/bin/python"
        if [ "$RUNNER_OS" = Windows ]; then PYTHON="$RUNNER_TEMP/cardgen-venv/Scripts/python.exe"; fi
        "$PYTHON" -I -m pip install --quiet "$GITHUB_ACTION_PATH"
        export PICTURES="$RUNNER_TEMP/cardgen-changes"
        rm -rf "$PICTURES"
        "$PYTHON" -I -m cardgen.cli.action
    - uses: actions/upload-artifact@v6
      if: ${{ !cancelled() && github.event.pull_request }}
      with:
        name: ${{ inputs.artifact }}
        path: ${{ runner.temp }}/cardgen-changes
        if-no-files-found: ignore
        overwrite: true
