description: Cut a release by bumping the version, committing and tagging
match:
  - cut a {level} release
  - make a {level} release
  - do a {level} release
  - release a new {level} version
inputs:
  level: { type: string, enum: [major, minor, patch] }
steps:
  - id: status
    run: git status --porcelain --untracked-files=no && git branch --show-current
    effect: read
  - require: steps.status.stdout == "main"
    message: A release needs the main branch, with no uncommitted changes.
  - id: manifest
    file: package.json
  - id: current
    set: ${{ fromJson(steps.manifest.text).version }}
  - id: next
    set: ${{ nextVersion(steps.current, inputs.level) }}
  - id: taken
    run: git tag --list v${{ steps.next }}
    effect: read
  - require: steps.taken.stdout == ""
    message: The tag v${{ steps.next }} already exists.
  - id: unreleased
    run: git rev-list --count v${{ steps.current }}..HEAD
    effect: read
  - require: steps.unreleased.stdout != "0"
    message: There are no commits since v${{ steps.current }}.
  - change: package.json
    edits:
      - set: version
        value: ${{ steps.next }}
  - run: git commit -m "Release v${{ steps.next }}" -- package.json && git tag v${{ steps.next }}
reply: Released v${{ steps.next }}. Bumped package.json from ${{ steps.current }}, committed and tagged it.
