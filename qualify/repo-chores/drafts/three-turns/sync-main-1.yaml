description: Rebase the current, unpushed branch onto the latest origin/main
match:
  - sync with main
  - sync this branch with main
  - sync my branch with main
  - bring this branch up to date with main
steps:
  - id: branch
    run: git symbolic-ref --short HEAD
    effect: read
  - id: status
    run: git status --porcelain
    effect: read
  - require: steps.branch.stdout != "main" && steps.status.stdout == ""
    message: This needs a branch other than main, with no uncommitted changes.
  - run: git fetch origin
  - id: incoming
    run: git log --format='%h %s' HEAD..origin/main
    effect: read
  - require: steps.incoming.stdout != ""
    message: The branch is already up to date with origin/main.
  - id: pushed
    run: git for-each-ref refs/remotes/origin/${{ steps.branch.stdout }}
    effect: read
  - id: own
    run: git rev-list --count origin/main..HEAD
    effect: read
  - id: rebasable
    run: git rev-list --count --no-merges HEAD --not --remotes
    effect: read
  - require: steps.pushed.stdout == "" && steps.own.stdout == steps.rebasable.stdout
    message: The branch has been pushed or holds merge commits, so a rebase may be wrong.
  - run: git rebase origin/main || { git rebase --abort; exit 1; }
reply: |-
  Rebased ${{ steps.branch.stdout }} onto origin/main with no conflicts, and pushed nothing. New commits from main:
  ${{ steps.incoming.stdout }}
