description: Cut a release by bumping the version, committing and tagging
match:
  - cut a {level} release
  - make a {level} release
  - do a {level} release
  - release a new {level} version
inputs:
  level: { type: string, enum: [major, minor, patch] }
steps:
  - id: state
    run: git branch --show-current && git status --porcelain
    effect: read
  - require: steps.state.stdout == "main"
    message: A release needs main checked out, with no uncommitted changes.
  - id: manifest
    file: package.json
  - id: current
    set: ${{ fromJson(steps.manifest.text).version }}
  - id: next
    set: ${{ nextVersion(steps.current, inputs.level) }}
  - id: unreleased
    run: git rev-list --count v${{ steps.current }}..HEAD
    effect: read
  - require: steps.unreleased.stdout != "0"
    message: Nothing has changed since v${{ steps.current }}.
  - id: existingTag
    run: git tag --list v${{ steps.next }}
    effect: read
  - require: steps.existingTag.stdout == ""
    message: The tag v${{ steps.next }} already exists.
  - change: package.json
    edits:
      - set: version
        value: ${{ steps.next }}
  - run: git commit -q -m "Release v${{ steps.next }}" package.json && git tag v${{ steps.next }}
reply: Released v${{ steps.next }} (from ${{ steps.current }}). Updated package.json, committed as "Release v${{ steps.next }}" and tagged v${{ steps.next }}.
