name: Nightly

# Runs the models, adds the run to the branch `history`, and publishes that to GitHub Pages. See Skidpad's docs/comparing.md.
on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: nightly

jobs:
  # It spends money, so a key alone does not start it.
  trials:
    if: ${{ vars.NIGHTLY_ALIASES != '' }}
    uses: ./.github/workflows/trials.yml
    with:
      aliases: ${{ vars.NIGHTLY_ALIASES }}
      repeats: ${{ vars.NIGHTLY_REPEATS || '1' }}
      shards: ${{ vars.NIGHTLY_SHARDS || '8' }}
      grep: ${{ vars.NIGHTLY_GREP }}
    secrets: inherit

  # A run with errors or a missing shard is published too, and marked so.
  publish:
    needs: trials
    if: ${{ !cancelled() && needs.trials.result != 'skipped' }}
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    env:
      RUN: run-${{ github.run_number }}
      KEEP: ${{ vars.NIGHTLY_KEEP || '5' }}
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
      - name: Add the run to the history
        # The branch holds one commit, so that the trials of old runs do not pile up in the repository.
        run: |
          old=$(git ls-remote origin refs/heads/history | cut -f1)
          if [[ $old ]]; then
            git fetch --depth=1 origin history
            git cat-file -e FETCH_HEAD:history.json || { echo "::error::The branch history is in other use."; exit 1; }
            git worktree add --detach site FETCH_HEAD
            git -C site checkout --orphan history
          else
            git worktree add --detach site
            git -C site switch --orphan history
          fi
          npx skidpad history "$RUN" --site=site --keep="$KEEP" --replace
          git -C site add --all
          git -C site -c user.name='github-actions[bot]' \
            -c user.email='41898282+github-actions[bot]@users.noreply.github.com' commit --quiet -m "Add $RUN"
          git push --force-with-lease="history:$old" origin history
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
