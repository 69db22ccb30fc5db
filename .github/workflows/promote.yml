name: Promote a candidate
on:
  workflow_dispatch:
    inputs:
      candidate: { description: 'Its tag, such as v0.1.0-rc.1', required: true }
permissions: { contents: write }
jobs:
  promote:
    runs-on: ubuntu-24.04
    environment: release
    env:
      CANDIDATE: ${{ inputs.candidate }}
    steps:
      - uses: actions/checkout@v4
        with: { ref: 'refs/tags/${{ inputs.candidate }}', fetch-depth: 0 }
      - uses: actions/setup-node@v4
        with: { node-version: 24 }
      - run: gh release download "$CANDIDATE" --dir artifacts
        env: { GH_TOKEN: '${{ github.token }}' }
      - run: npm run pack:verify -- --candidate
      - name: Release the qualified bytes, and tag each package's version
        run: |
          gh release create "${CANDIDATE%-rc.*}" artifacts/* --target "$(git rev-parse HEAD)" --generate-notes
          git config user.name "$GITHUB_ACTOR"
          git config user.email "$GITHUB_ACTOR@users.noreply.github.com"
          npm run changeset -- git-tag
          git push origin --tags
        env: { GH_TOKEN: '${{ github.token }}' }
