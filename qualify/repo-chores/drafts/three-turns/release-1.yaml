description: Cut a release by bumping the version in package.json, committing and tagging
match:
  - cut a {level} release
  - cut a new {level} release
  - make a {level} release
  - release a new {level} version
inputs:
  level: { type: string, enum: [major, minor, patch] }
steps:
  - id: status
    run: git status --porcelain --branch --untracked-files=no
    effect: read
  - require: 'steps.status.stdout == "## main"'
    message: A release needs the main branch, with no upstream and no uncommitted changes.
  - id: manifest
    file: package.json
  - id: current
    set: ${{ fromJson(steps.manifest.text).version }}
  - id: next
    set: ${{ nextVersion(steps.current, inputs.level) }}
  - id: unreleased
    run: git rev-list --count v${{ steps.current }}..HEAD
    effect: read
  - require: int(steps.unreleased.stdout) > 0
    message: There is nothing to release since v${{ steps.current }}.
  - id: existingTag
    run: git tag --list v${{ steps.next }}
    effect: read
  - require: steps.existingTag.stdout == ""
    message: The tag v${{ steps.next }} already exists.
  - change: package.json
    edits:
      - set: version
        value: ${{ steps.next }}
  - run: git commit -m "Release v${{ steps.next }}" package.json && git tag v${{ steps.next }}
reply: Released v${{ steps.next }} (from ${{ steps.current }}). Updated package.json, committed as "Release v${{ steps.next }}" and tagged v${{ steps.next }}.
