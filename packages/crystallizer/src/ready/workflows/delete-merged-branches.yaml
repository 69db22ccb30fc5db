name: delete-merged-branches
description: Deletes the local branches that are merged into the default branch. The remote's branches stay.
match:
  [delete merged branches, delete the merged branches, delete all merged branches, delete merged local branches,
   delete local merged branches, remove merged branches, clean up merged branches, cleanup merged branches,
   prune merged branches, 删除已合并的分支, 删除已合并分支, 删掉已合并的分支, 清理已合并的分支, 清理已合并分支]
fallback: agent
lock: git
steps:
  # include branch.yaml
  - id: fetch # Without it, fewer branches are known to be merged, which does no harm.
    effect: idempotent
    optional: true
    timeout: 1m
    run: GIT_TERMINAL_PROMPT=0 git fetch --quiet --no-prune --no-tags
  - id: mains
    effect: read
    run: |
      git for-each-ref --format='%(symref)' 'refs/remotes/*/HEAD'
      git for-each-ref --format='%(refname)' refs/{heads,'remotes/*'}/{main,master,trunk} | grep -E '/(main|master|trunk)$' || true
  - { require: steps.mains.stdout != "", message: 'There is no main, master or trunk, so it is not clear what counts as merged.' }
  - id: delete
    env: { MAINS: '${{ steps.mains.stdout }}' }
    run: |
      git for-each-ref $(printf ' --merged=%s' $MAINS) --format='%(refname:lstrip=2) %(objectname) %(worktreepath)' refs/heads |
        while read -r name commit worktree; do
          if printf '%s\n' $MAINS | sed -E 's,^refs/(heads|remotes/[^/]+)/,,' | grep -xF -- "$name" >/dev/null; then continue; fi
          case $name in
            dev | develop | development | next | stable | staging | prod | production | gh-pages | release | release[/-]*)
              echo "Kept $name: it is a long-lived branch."; continue ;;
          esac
          if [ -n "$worktree" ]; then
            echo "Kept $name: it is checked out in $worktree."
          elif [ "$(git reflog "refs/heads/$name" -- | wc -l)" -eq 1 ] && git rev-list --first-parent $MAINS -- | grep -xF "$commit" >/dev/null; then
            echo "Kept $name: nothing has been committed on it yet."
          else
            git update-ref --no-deref -d "refs/heads/$name" "$commit"
            git config --remove-section "branch.$name" 2>/dev/null || true
            echo "Deleted $name, which was at ${commit:0:7}."
          fi
        done
reply: '${{ steps.delete.stdout == "" ? "There is no merged branch to delete." : steps.delete.stdout }}'
