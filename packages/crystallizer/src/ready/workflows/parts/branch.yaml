- id: obstacle
  effect: read
  run: |
    dir=$(git rev-parse --absolute-git-dir) || { echo "This folder is not in a git repository."; exit; }
    for sign in rebase-merge:rebase rebase-apply:rebase MERGE_HEAD:merge CHERRY_PICK_HEAD:cherry-pick REVERT_HEAD:revert sequencer:cherry-pick BISECT_LOG:bisect; do
      if [ -e "$dir/${sign%:*}" ]; then echo "A ${sign#*:} is in progress."; exit; fi
    done
    probe=$(mktemp "$dir/crystra-XXXXXX") && rm "$probe" ||
      echo "Git cannot write in $dir. DSH's sandbox allows writes only in the workspace, so install the runtime kit, open the main checkout's top folder, or allow full access."
    [ -z "$(git ls-files --unmerged :/)" ] || echo "Some files have unresolved conflicts."
    [ -n "$(git branch --show-current)" ] || echo "HEAD is detached, so there is no branch to work on."
- { require: steps.obstacle.stdout == "", message: '${{ steps.obstacle.stdout }}' }
- { id: branch, effect: read, run: git branch --show-current }
