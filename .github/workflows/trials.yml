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
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: npm ci
      - run: npx playwright install --with-deps chromium
      - name: Run the trials
        env:
          SHARD: ${{ matrix.shard }}
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
          DASHSCOPE_API_KEY: ${{ secrets.DASHSCOPE_API_KEY }}
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          GEMINI_API_KEY: ${{ secrets.GEMINI_API_KEY }}
          OPENROUTER_API_KEY: ${{ secrets.OPENROUTER_API_KEY }}
        # A model that fails a scenario is a result. Only a run that could not start fails this step.
        run: |
          read -ra aliases <<< "${ALIASES//,/ }"
          npx playwright test "${aliases[@]/#/--project=}" ${GREP:+"--grep=$GREP"} \
            --repeat-each="$REPEATS" --shard="$SHARD/$SHARDS" --add-reporter=blob \
            || test -f "results/$SKIDPAD_RUN/leaderboard.json"
      - uses: actions/upload-artifact@v4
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
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: npm ci
      - uses: actions/download-artifact@v4
        with:
          pattern: blob-*
          path: blobs
          merge-multiple: true
      - name: Merge the shards
        run: |
          npx playwright merge-reports --config=playwright.config.ts blobs
          cat "results/$SKIDPAD_RUN/leaderboard.md" >> "$GITHUB_STEP_SUMMARY"
          npx allure generate allure-results --output allure-report
      - uses: actions/upload-artifact@v4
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
          jq '{missingShards, missingTrials, errors}' "results/$SKIDPAD_RUN/leaderboard.json"
          jq --exit-status '.complete and .errors == 0' "results/$SKIDPAD_RUN/leaderboard.json"
