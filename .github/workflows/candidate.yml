name: Release candidate
on:
  push: { tags: ['v*-rc.*'] }
permissions: { contents: write }
jobs:
  qualify:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
        with: { fetch-depth: 0, persist-credentials: false }
      - uses: actions/setup-node@v4
        with: { node-version: 24 }
      # The sandbox and its tests need unprivileged user namespaces.
      - run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - name: Pin the members to the stable release, which will reuse these bytes
        run: |
          test "${GITHUB_REF_NAME%-rc.*}" = "v$(jq -r .version packages/composition/package.json)"
          echo "CRYSTRA_RELEASE_URL=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download/${GITHUB_REF_NAME%-rc.*}" >> "$GITHUB_ENV"
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run
      - run: npm run pack:reproduce
      - run: npm run pack:verify -- --candidate
      - run: gh release create "$GITHUB_REF_NAME" artifacts/* --prerelease --verify-tag --generate-notes
        env: { GH_TOKEN: '${{ github.token }}' }
