name: Trials

on:
  workflow_dispatch:
    inputs:
      aliases:
        description: Projects to run, separated by commas or spaces
        default: plus, flash
        required: true
      repeats:
        description: Trials of each scenario; each gets its own seed
        default: "3"
        required: true
      shards:
        description: Machines to spread the trials over
        default: "4"
        required: true
      grep:
        description: Only scenarios with this tag or title, such as @smoke
  workflow_call:
    inputs:
      aliases: { type: string, required: true }
      repeats: { type: string, required: true }
      shards: { type: string, required: true }
      grep: { type: string }

permissions:
  contents: read

# Inputs reach commands as variables, never as text pasted into a script.
env:
  ALIASES: ${{ inputs.aliases }}
  REPEATS: ${{ inputs.repeats }}
  SHARDS: ${{ inputs.shards }}
  GREP: ${{ inputs.grep }}
  SKIDPAD_RUN: run-${{ github.run_number }}

jobs:
  plan:
    runs-on: ubuntu-latest
    outputs:
      shards: ${{ steps.plan.outputs.shards }}
    steps:
      - id: plan
        run: |
          for name in REPEATS SHARDS; do
            [[ ${!name} =~ ^[1-9][0-9]?$ ]] || { echo "::error::${name,,} must be a whole number from 1 to 99."; exit 1; }
          done
          echo "shards=[$(seq -s, "$SHARDS")]" >> "$GITHUB_OUTPUT"

  shard:
    needs: plan
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: ${{ fromJSON(needs.plan.outputs.shards) }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 20
          cache: npm
      - run: npm ci
      - run: npx playwright install --with-deps chromium
      - name: Set up the sandbox for command agents
        run: |
          sudo apt-get install --yes bubblewrap
          sudo sysctl --ignore --write kernel.apparmor_restrict_unprivileged_userns=0
      # For a command agent: install it in this script, put its command line in the repository variable SKIDPAD_AGENT,
      # add any key of its own to the next step, and run the alias `command`.
      - name: Set up your command agent
        if: ${{ hashFiles('.github/setup-agent.sh') != '' }}
        run: bash -e .github/setup-agent.sh
      - name: Run the trials
        env:
          SKIDPAD_AGENT: ${{ vars.SKIDPAD_AGENT }}
          SHARD: ${{ matrix.shard }}
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
          DASHSCOPE_API_KEY: ${{ secrets.DASHSCOPE_API_KEY }}
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          GEMINI_API_KEY: ${{ secrets.GEMINI_API_KEY }}
          OPENROUTER_API_KEY: ${{ secrets.OPENROUTER_API_KEY }}
          ARTIFACT_PASSWORD: ${{ secrets.ARTIFACT_PASSWORD }}
        # A model that fails a scenario is a result. Only a run that could not start fails this step.
        run: |
          read -ra aliases <<< "${ALIASES//,/ }"
          selection=("${aliases[@]/#/--project=}" ${GREP:+"--grep=$GREP"})
          play() {
            npx playwright test "${selection[@]}" --repeat-each="$REPEATS" --shard="$SHARD/$SHARDS" --add-reporter=blob \
              || test -f "results/$SKIDPAD_RUN/leaderboard.json"
          }
          mkdir -p private
          PLAYWRIGHT_JSON_OUTPUT_FILE="$PWD/private/tests.json" npx playwright test "${selection[@]}" --list --reporter=json \
            || { jq -r '.errors[].message' private/tests.json; exit 1; }
          if ! grep -q 'do-not-publish"' private/tests.json; then play; exit; fi

          # Logs and artifacts can be public, so these trials print nothing, and travel encrypted.
          if [[ ! $ARTIFACT_PASSWORD ]]; then
            echo "::error::Some tasks are tagged @do-not-publish. Add a long random secret named ARTIFACT_PASSWORD."
            exit 1
          fi
          if ! PLAYWRIGHT_BLOB_OUTPUT_DIR=private/blobs play > private/log 2>&1; then
            # Before the first trial, the log holds nothing but the reason.
            [[ -d results/$SKIDPAD_RUN/trials ]] || cat private/log
            exit 1
          fi
          mkdir -p blob-report
          tar -cf - -C private/blobs . | openssl enc -aes-256-cbc -pbkdf2 -pass env:ARTIFACT_PASSWORD -out "blob-report/$SHARD.enc"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: blob-${{ matrix.shard }}
          path: blob-report
          overwrite: true
          retention-days: 3

  report:
    needs: [plan, shard]
    if: ${{ !cancelled() && needs.plan.result == 'success' }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 20
          cache: npm
      - run: npm ci
      - uses: actions/download-artifact@v8
        with:
          pattern: blob-*
          path: blobs
          merge-multiple: true
      - name: Merge the shards
        env:
          ARTIFACT_PASSWORD: ${{ secrets.ARTIFACT_PASSWORD }}
        run: |
          if compgen -G 'blobs/*.enc' > /dev/null; then
            # Of tasks tagged @do-not-publish, only what `skidpad history` would publish leaves the folder `private`.
            mkdir -p private/blobs results
            for blob in blobs/*.enc; do
              openssl enc -d -aes-256-cbc -pbkdf2 -pass env:ARTIFACT_PASSWORD -in "$blob" | tar -xf - -C private/blobs
            done
            SKIDPAD_OUT=private/results PLAYWRIGHT_HTML_OUTPUT_DIR=private/html ALLURE_RESULTS_DIR=private/allure \
              npx playwright merge-reports --config=playwright.config.ts private/blobs > private/log 2>&1 \
              || test -f "private/results/$SKIDPAD_RUN/leaderboard.json"
            npx skidpad history "private/results/$SKIDPAD_RUN" --site=private/site
            mv "private/site/runs/$SKIDPAD_RUN" results/
          else
            npx playwright merge-reports --config=playwright.config.ts blobs
          fi
          cat "results/$SKIDPAD_RUN/leaderboard.md" >> "$GITHUB_STEP_SUMMARY"
          if [[ -d allure-results ]]; then npx allure generate allure-results --output allure-report; fi
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: reports
          overwrite: true
          path: |
            results
            playwright-report
            allure-report
      - name: Fail if a shard is missing or a trial errored
        run: |
          jq '{missingShards, missingTrials, errors, spentUsd}' "results/$SKIDPAD_RUN/leaderboard.json"
          jq --exit-status '.complete and .errors == 0' "results/$SKIDPAD_RUN/leaderboard.json"
