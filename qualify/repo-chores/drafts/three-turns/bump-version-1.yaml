description: Bump the version in package.json, src/version.js and README.md
match:
  - bump the version to {version}
  - bump version to {version}
  - set the package version to {version}
  - update the version to {version}
inputs:
  version: { type: string, pattern: '^[0-9]+\.[0-9]+\.[0-9]+$' }
steps:
  - id: manifest
    file: package.json
  - id: current
    set: ${{ fromJson(steps.manifest.text).version }}
  - require: steps.current != inputs.version
    message: The version is already ${{ inputs.version }}.
  - change: package.json
    edits:
      - set: version
        value: ${{ inputs.version }}
  - change: src/version.js
    edits:
      - replace: "VERSION = '${{ steps.current }}'"
        with: "VERSION = '${{ inputs.version }}'"
  - change: README.md
    edits:
      - replace: npm install tally@${{ steps.current }}
        with: npm install tally@${{ inputs.version }}
        word: true
  - id: leftovers
    run: git grep -lwF -e ${{ steps.current }} -- . ':!package.json'
    effect: read
    exitCodes: [0, 1]
  - require: steps.leftovers.stdout == ""
    message: The old version ${{ steps.current }} also appears in ${{ join(lines(steps.leftovers.stdout), ", ") }}.
reply: Bumped the version from ${{ steps.current }} to ${{ inputs.version }} in package.json, src/version.js and README.md.
