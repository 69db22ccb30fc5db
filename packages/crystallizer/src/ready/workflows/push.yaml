name: push
description: Pushes this branch's commits. It never forces.
match:
  [push, git push, push it, push this, push that, push it up, push changes, push the changes, push my changes,
   push the branch, push this branch, push the commit, push the commits, push to remote, push to the remote,
   推送, 推送代码, 推上去, 推一下, 推送到远程, 推到远程]
fallback: agent
lock: git
steps:
  # include branch.yaml
  - { id: head, effect: read, exitCodes: any, run: git rev-parse --quiet --verify HEAD }
  - { require: steps.head.stdout != "", message: This branch has no commit yet. }
  # include remote.yaml
  # include may-push.yaml
  - { id: left, effect: read, run: "git -c core.quotePath=false status --porcelain -- :/ ':!.crystra' | head -n 30" }
  - require: steps.pushed != steps.head.stdout || steps.left.stdout == ""
    message: Every commit is pushed already, but there are changes that are not committed.
  - if: steps.pushed == steps.head.stdout
    stop: There is nothing to push. ${{ steps.remote.stdout }} has all of ${{ steps.branch.stdout }}.
  - id: commits
    effect: read
    run: git log -20 --no-show-signature --format='%h %s' HEAD --not --remotes=${{ steps.remote.stdout }} --
  # include push-commits.yaml
reply: |-
  Pushed to ${{ steps.remote.stdout }}/${{ steps.branch.stdout }}, which is now at ${{ steps.head.stdout.substring(0, 7) }}.
  ${{ steps.commits.stdout }}${{ steps.left.stdout == "" ? "" : "\n\nLeft uncommitted:\n" + steps.left.stdout }}
