description: Rebase the current unpushed branch onto the latest origin/main
match:
  - sync with main
  - sync this branch with main
  - update my branch from main
  - catch up with main
steps:
  - id: branch
    run: git symbolic-ref --short HEAD
    effect: read
  - id: uncommitted
    run: git status --porcelain --untracked-files=no
    effect: read
  - require: steps.uncommitted.stdout == ""
    message: There are uncommitted changes.
  - run: git fetch -q origin
  - id: published
    run: |
      git branch -r --list "*/${{ steps.branch.stdout }}"
      for commit in $(git rev-list origin/main..HEAD); do git branch -r --contains "$commit"; done
    effect: read
  - require: steps.published.stdout == ""
    message: ${{ steps.branch.stdout }} has been pushed, so a rebase could rewrite shared history.
  - id: incoming
    run: git log --format='%h %s' HEAD..origin/main
    effect: read
  - require: steps.incoming.stdout != ""
    message: ${{ steps.branch.stdout }} is already up to date with origin/main.
  - run: git rebase origin/main || { git rebase --abort; exit 1; }
reply: |-
  Rebased ${{ steps.branch.stdout }} onto origin/main with no conflicts, and pushed nothing. It brought in:
  ${{ steps.incoming.stdout }}
