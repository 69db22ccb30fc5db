# It commits this session's files. If there are none, it commits what is staged, or else everything.
- { id: staged, effect: read, run: git diff --cached --name-only --no-renames --relative -z }
- { id: edited, effect: read, run: git ls-files --modified --others --exclude-standard --exclude=.crystra -z }
- id: dirty
  set:
    staged: ${{ captureAll(steps.staged.stdout, r"[^\x00]+") }}
    edited: ${{ captureAll(steps.edited.stdout, r"[^\x00]+") }}
- id: own
  set: ${{ distinct(steps.dirty.staged + steps.dirty.edited).filter(file, run.changedFiles != null && file in run.changedFiles) }}
- id: files
  set: '${{ size(steps.own) > 0 ? steps.own : size(steps.dirty.staged) > 0 ? steps.dirty.staged : steps.dirty.edited }}'
- id: add
  set: '${{ size(steps.own) == 0 && size(steps.dirty.staged) > 0 ? [] : steps.files.filter(file, file in steps.dirty.edited) }}'
- require: size(steps.own) > 0 || size(steps.add) == 0 || run.changedFiles != null && size(run.changedFiles) == 0
  message: Nothing is staged, and the changes are not known to be this session's, so it is not clear which to commit.
