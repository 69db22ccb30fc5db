# It commits this session's files. If there are none, it commits what is staged, or else everything.
- { id: in_index, effect: read, run: git diff --cached --name-only --no-renames --relative -z }
- { id: on_disk, effect: read, run: git ls-files --modified --others --exclude-standard --exclude=.crystra -z }
- { id: staged, set: '${{ captureAll(steps.in_index.stdout, r"[^\x00]+") }}' }
- { id: edited, set: '${{ captureAll(steps.on_disk.stdout, r"[^\x00]+") }}' }
- { id: own, set: '${{ distinct(steps.staged + steps.edited).filter(file, run.changedFiles != null && file in run.changedFiles) }}' }
- { id: files, set: '${{ size(steps.own) > 0 ? steps.own : size(steps.staged) > 0 ? steps.staged : steps.edited }}' }
- { id: add, set: '${{ size(steps.own) == 0 && size(steps.staged) > 0 ? [] : steps.files.filter(file, file in steps.edited) }}' }
- id: later # After a commit of the session's work, it takes your later edits, but nothing that was left out then.
  if: size(steps.own) == 0 && size(steps.add) > 0 && run.changedFiles != null && size(run.changedFiles) > 0
  effect: read
  exitCodes: any
  run: |
    git --literal-pathspecs diff-tree --root -r HEAD -- ${{ run.changedFiles }} | grep -q .
    older=$(find ${{ steps.add.map(file, "./" + file) }} -prune ! -newer "$(git rev-parse --git-path logs/HEAD)")
    [ -z "$older" ]
- require: 'steps.later != null ? steps.later.exitCode == 0 : size(steps.add) == 0 || run.changedFiles != null'
  message: Nothing is staged, and the changes are not known to be this session's, so it is not clear which to commit.
