description: Bump the version in package.json, src/version.js and README.md
match:
  - bump the version to {version}
  - bump version to {version}
  - set the package version to {version}
  - update the version to {version}
inputs:
  version: { type: string, pattern: '^\d+\.\d+\.\d+(-[0-9A-Za-z.-]+)?$' }
steps:
  - id: manifest
    file: package.json
  - id: previous
    set: ${{ fromJson(steps.manifest.text).version }}
  - require: steps.previous != inputs.version
    message: The version is already ${{ inputs.version }}.
  - change: package.json
    edits:
      - set: version
        value: ${{ inputs.version }}
  - change: src/version.js
    edits:
      - replace: VERSION = '${{ steps.previous }}'
        with: VERSION = '${{ inputs.version }}'
  - change: README.md
    edits:
      - replace: tally@${{ steps.previous }}
        with: tally@${{ inputs.version }}
        word: true
reply: Bumped the version from ${{ steps.previous }} to ${{ inputs.version }} in package.json, src/version.js and README.md.
