# Shows each week what the newest DSH breaks. The last step is expected to fail until Crystra is ported.
name: Newest DSH
on:
  schedule: [{ cron: '17 3 * * 1' }]
  workflow_dispatch:
    inputs:
      version: { description: The version or tag of @deepseek-ai/dsh, default: latest }
permissions: { contents: read }
jobs:
  qualify:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    env:
      VERSION: ${{ inputs.version || 'latest' }}
    steps:
      - uses: actions/checkout@v4
        with: { fetch-depth: 0, persist-credentials: false }
      - uses: actions/setup-node@v4
        with: { node-version: 24 }
      # The sandbox and its tests need unprivileged user namespaces.
      - run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - name: Install that DSH
        run: |
          npm install --prefix "$RUNNER_TEMP/dsh" "@deepseek-ai/dsh@$VERSION"
          dsh="$RUNNER_TEMP/dsh/node_modules/.bin/dsh"
          echo "CRYSTRA_DSH_BINARY=$dsh" >> "$GITHUB_ENV"
          echo "DSH $("$dsh" --version)" >> "$GITHUB_STEP_SUMMARY"
      - name: It must do no harm there
        run: npm run qualify -- composition/harmless
      - name: What a port would have to mend
        if: ${{ !cancelled() }}
        run: npm test
        env: { CRYSTRA_ALLOW_ANY_DSH: '1' }
