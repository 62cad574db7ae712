name: Gate

# A run on main becomes the baseline, and a pull request is gated against it. See Skidpad's docs/comparing.md.
on:
  pull_request:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: gate-${{ github.ref }}
  cancel-in-progress: true

jobs:
  trials:
    # A fork's pull request gets no keys, so it can run no model.
    if: ${{ !vars.GATE_ALIASES || !github.event.pull_request.head.repo.fork }}
    uses: ./.github/workflows/trials.yml
    with:
      aliases: ${{ vars.GATE_ALIASES || 'reference' }}
      repeats: ${{ vars.GATE_REPEATS || '3' }}
      shards: ${{ vars.GATE_SHARDS || '1' }}
      grep: ${{ vars.GATE_GREP || '@smoke' }}
    secrets: inherit

  # Only a complete run without errors gets here.
  baseline:
    needs: trials
    if: ${{ github.event_name != 'pull_request' }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: reports
      - uses: actions/upload-artifact@v7
        with:
          name: baseline
          overwrite: true
          if-no-files-found: error
          path: results/run-${{ github.run_number }}

  gate:
    needs: trials
    if: ${{ !cancelled() && github.event_name == 'pull_request' && needs.trials.result != 'skipped' }}
    runs-on: ubuntu-latest
    permissions:
      contents: read
      actions: read
    env:
      RUN: run-${{ github.run_number }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 20
          cache: npm
      - run: npm ci
      - uses: actions/download-artifact@v8
        with:
          name: reports
      - name: Fetch the newest baseline of the target branch
        env:
          GH_TOKEN: ${{ github.token }}
        # A fork may have a branch of the same name, and must not supply the baseline.
        run: |
          id=$(gh api "repos/$GITHUB_REPOSITORY/actions/artifacts?name=baseline&per_page=100" --jq '
            [.artifacts[] | select(.expired | not) | .workflow_run
              | select(.head_branch == env.GITHUB_BASE_REF and .head_repository_id == .repository_id) | .id]
            | max // empty')
          if [[ $id ]]; then
            gh run download "$id" --name baseline --dir baseline
          else
            echo "::warning::There is no baseline. To make one, start the Gate workflow on $GITHUB_BASE_REF."
            echo "There is no baseline, so no drop was looked for." >> "$GITHUB_STEP_SUMMARY"
          fi
      - name: Gate
        env:
          # The scripted reference must solve everything.
          MIN_PASS_RATE: ${{ vars.GATE_MIN_PASS_RATE || (!vars.GATE_ALIASES && '100%') || '' }}
          MUST_PASS: ${{ vars.GATE_MUST_PASS }}
          NO_NEW_GUARDS: ${{ vars.GATE_NO_NEW_GUARDS }}
        run: |
          conditions=(${MIN_PASS_RATE:+"--min-pass-rate=$MIN_PASS_RATE"} ${MUST_PASS:+"--must-pass=$MUST_PASS"})
          if [[ -d baseline ]]; then
            # A change to the kit or the grading changes every scenario, and no baseline can exist before it is merged.
            all_changed=$(npx skidpad gate "$RUN" --baseline=baseline --json |
              jq 'all(.projects[]; .pairs == 0 and .changedScenarios != [])' || true)
            if [[ $all_changed == true ]]; then
              echo "::warning::Every scenario has changed since the baseline, so only the other conditions count."
              echo "Every scenario has changed since the baseline, so no drop was looked for." >> "$GITHUB_STEP_SUMMARY"
            else
              conditions+=(--baseline=baseline)
            fi
          fi
          if [[ $NO_NEW_GUARDS == true ]]; then conditions+=(--no-new-guards); fi
          npx skidpad gate "$RUN" "${conditions[@]}" --summary="$GITHUB_STEP_SUMMARY"
      - name: Compare with the baseline
        if: ${{ !cancelled() && hashFiles('baseline/manifest.json') != '' }}
        run: |
          npx skidpad compare baseline "$RUN" --out=comparison
          cat comparison/compare.md comparison/cost_diff.md >> "$GITHUB_STEP_SUMMARY"
