- { require: size(steps.files) <= 2000, message: Over 2000 files have changed. Some may need to be ignored. }
- id: unfit
  effect: read
  run: |
    find ${{ steps.files.map(file, "./" + file) }} -prune \( -size +5120k -exec echo "This file is over 5 MB:" {} \; \) 2>/dev/null || true
    for file in ${{ steps.add }}; do case $file in */) echo "This folder is a repository of its own: $file" ;; esac; done
    git diff --cached --quiet -- :/ ':!.' || echo "Files outside this workspace are staged."
- { require: steps.unfit.stdout == "", message: '${{ steps.unfit.stdout }}' }
- id: index # The commit is put together in a copy of the index, so yours stays as it is until all has worked.
  effect: read
  run: |
    dir=$(git rev-parse --absolute-git-dir)
    export GIT_INDEX_FILE=$dir/crystra-index
    if [ -e "$dir/index" ]; then cp -p "$dir/index" "$GIT_INDEX_FILE"; else git read-tree --empty; fi
    git reset --quiet -- . ${{ steps.files.map(file, ":(exclude,literal)" + file) }}
    echo "$GIT_INDEX_FILE"
- id: preview
  if: size(steps.add) > 0
  effect: read
  run: GIT_INDEX_FILE=${{ steps.index.stdout }} git add -- ${{ steps.add.map(file, ":(literal)" + file) }}
- id: diff
  effect: read
  run: |
    export GIT_INDEX_FILE=${{ steps.index.stdout }}
    changes=--cached
    # include diff.sh
- { require: 'steps.diff.stdout != ""', message: The changes cancel each other out. }
- { id: markers, effect: read, run: "GIT_INDEX_FILE=${{ steps.index.stdout }} git diff --cached --name-only -G'^<{7} '" }
- { require: steps.markers.stdout == "", message: 'There are conflict markers in ${{ steps.markers.stdout }}.' }
- id: style
  effect: read
  exitCodes: any # There may be no commit yet.
  run: |
    git log -8 --no-merges --no-show-signature --format=%s | cut -c 1-120
    git log -2 --no-merges --no-show-signature --format='%+b' | grep -vE '^[A-Za-z-]+: |^$' | head -c 400 | sed '1s/^/Recent bodies: /'
