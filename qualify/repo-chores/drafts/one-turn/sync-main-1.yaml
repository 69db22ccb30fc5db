description: Rebase the current, unpushed branch onto origin/main
match:
  - sync with main
  - sync this branch with main
  - update my branch from main
  - bring this branch up to date with main
steps:
  - id: branch
    run: git symbolic-ref --short HEAD
    effect: read
  - id: changes
    run: git status --porcelain --untracked-files=no
    effect: read
  - require: steps.branch.stdout != "main" && steps.changes.stdout == ""
    message: This needs a branch other than main, with no uncommitted changes.
  - run: git fetch origin
  - id: pushed
    run: |
      git for-each-ref refs/remotes/origin/${{ steps.branch.stdout }}
      git rev-list origin/main..HEAD | while read -r commit; do git branch -r --contains "$commit"; done
    effect: read
  - require: steps.pushed.stdout == ""
    message: The branch has been pushed, so a rebase would rewrite shared history.
  - id: incoming
    run: git log --oneline HEAD..origin/main
    effect: read
  - require: steps.incoming.stdout != ""
    message: The branch is already up to date with origin/main.
  - run: git rebase origin/main || { git rebase --abort; exit 1; }
reply: |-
  Rebased ${{ steps.branch.stdout }} onto origin/main, with no conflicts, and pushed nothing. New from main:
  ${{ steps.incoming.stdout }}
