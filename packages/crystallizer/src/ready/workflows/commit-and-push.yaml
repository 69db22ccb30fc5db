name: commit-and-push
description: Commits your changes, with a message in the repository's style, and pushes the branch.
match:
  [commit and push, commit & push, commit + push, commit push, "commit, push", commit then push, "commit, then push",
   commit and push it, commit and push this, commit this and push, commit it and push it, commit and push changes,
   commit and push the changes, commit and push my changes, git commit and push,
   提交并推送, 提交推送, 提交并推送代码, 提交代码并推送, 提交然后推送, 提交并 push, commit 并 push]
# include committing.yaml
steps:
  # include branch.yaml
  # include choose-files.yaml
  # include remote.yaml
  # include may-push.yaml
  - if: size(steps.files) == 0
    steps:
      # include push-commits.yaml
      - stop: There is nothing to commit in this workspace. ${{ steps.remote.stdout }} now has all of ${{ steps.branch.stdout }}.
  # include prepare-commit.yaml
  # include write-message.yaml
  - id: commit_and_push
    run: |
      before=$(git rev-parse --quiet --verify HEAD || true)
      take_back() { if [ -n "$before" ]; then git update-ref HEAD "$before"; else git update-ref -d HEAD; fi; }
      # include commit.sh
        { echo "Git or one of its hooks refused the commit. Nothing was committed."; exit 1; }
      # include push.sh
        { take_back; echo "The push was rejected, so the commit was taken back."; exit 1; }
  # include after-commit.yaml
# include remove-index.yaml
reply: "Committed and pushed to ${{ steps.remote.stdout }}/${{ steps.branch.stdout }}: ${{ steps.report.stdout }}"
