name: sync-main
description: Brings the remote's default branch into this one, by a rebase or a merge. It pushes nothing.
match:
  [sync with main, sync with master, sync with trunk, sync main, sync with origin/main, sync this branch with main,
   sync the branch with main, update from main, update from master, update this branch from main, catch up with main,
   同步主分支, 同步主干, 同步 main, 同步 master, 同步 main 分支, 与主分支同步, 和主分支同步, 和 main 同步]
fallback: agent
lock: git
steps:
  # include branch.yaml
  - { id: edited, effect: read, run: git status --porcelain --untracked-files=no }
  - { require: steps.edited.stdout == "", message: Some changes are not committed. Commit or stash them first. }
  # include remote.yaml
  - { id: remotes, effect: read, run: git remote }
  - require: steps.remote.stdout == "upstream" || !("upstream" in lines(steps.remotes.stdout))
    message: This is a fork, so it is not clear which remote to sync with.
  - require: steps.main == "main" || !steps.heads.stdout.matches(r"(?m)\trefs/heads/main$")
    message: The remote has a main, but its default branch is ${{ steps.main }}, so it is not clear which is meant.
  # include fetch-main.yaml
  - id: way
    effect: read
    run: |
      base=${{ steps.base.stdout }}
      rebases=$(git config branch.${{ steps.branch.stdout }}.rebase || git config pull.rebase || true)
      guide() { git grep -qiE "$1" -- ':(top,icase)*contributing*'; }
      if [ -z "$rebases" ]; then
        if guide "(never|not|n't) rebase"; then rebases=false
        elif guide rebas; then rebases=true
        elif [ -n "$(git log -1 --merges --since=1.year -E --grep="^Merge .*(main|master|trunk)'.* into " HEAD $base --)" ]; then rebases=false
        fi
      fi
      if git merge-base --is-ancestor $base HEAD; then echo nothing
      elif git merge-base --is-ancestor HEAD $base; then echo fast-forward
      elif [ "$rebases" = false ] || [ -n "$(git rev-list -1 --merges $base..HEAD)" ]; then echo merge
      elif [ -z ${{ steps.pushed }} ] && [ "$(git rev-list $base..HEAD)" = "$(git rev-list $base..HEAD --not --remotes)" ]; then echo rebase
      elif [ -z "$rebases" ]; then echo merge
      else echo force
      fi
  - if: steps.way.stdout == "nothing"
    stop: ${{ steps.branch.stdout }} already has all of ${{ steps.remote.stdout }}/${{ steps.main }}.
  - require: steps.way.stdout == "fast-forward" || steps.branch.stdout != steps.main
    message: ${{ steps.main }} and the remote's ${{ steps.main }} each have commits that the other lacks.
  - require: steps.way.stdout != "force"
    message: This repository rebases, and this branch is pushed already, so its next push would have to be forced.
  - id: sync
    run: |
      base=${{ steps.base.stdout }}
      give_up() {
        conflicts=$(git diff --name-only --diff-filter=U)
        git "$1" --abort 2>/dev/null || true
        echo "The $1 did not go through, and nothing was changed."
        if [ -n "$conflicts" ]; then echo "These files conflict: $conflicts"; else echo "$said"; fi
        exit 1
      }
      coming=$(git log -20 --no-show-signature --format='%h %s' HEAD..$base --)
      case ${{ steps.way.stdout }} in
        fast-forward) said=$(git merge --ff-only $base 2>&1) || give_up merge ;;
        merge) said=$(git merge --ff -m "Merge remote-tracking branch '${{ steps.remote.stdout }}/${{ steps.main }}' into ${{ steps.branch.stdout }}" $base 2>&1) || give_up merge ;;
        rebase) said=$(git -c rebase.updateRefs=false rebase --no-autosquash $base 2>&1) || give_up rebase ;;
      esac
      git update-ref -m fetch refs/remotes/${{ steps.remote.stdout }}/${{ steps.main }} $base
      echo "It is now at $(git rev-parse --short HEAD), and nothing was pushed. These came in:"
      echo "$coming"
reply: Synced ${{ steps.branch.stdout }} with ${{ steps.remote.stdout }}/${{ steps.main }} by a ${{ steps.way.stdout }}. ${{ steps.sync.stdout }}
