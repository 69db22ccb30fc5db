- id: remote
  effect: read
  run: |
    git config branch.${{ steps.branch.stdout }}.pushRemote || git config remote.pushDefault ||
      git config branch.${{ steps.branch.stdout }}.remote | grep -vxF . || git remote | grep -x origin || git remote
- require: size(lines(steps.remote.stdout)) == 1
  message: The repository has no remote, or has several and this branch follows none of them.
- id: heads
  effect: read
  timeout: 1m
  exitCodes: any
  run: GIT_TERMINAL_PROMPT=0 git ls-remote --symref -- ${{ steps.remote.stdout }} HEAD 'refs/heads/*'
- require: steps.heads.exitCode == 0
  message: "git could not list the remote's branches.\n${{ steps.heads.stderr }}"
- id: main # The remote's default branch.
  set: ${{ first(captureAll(steps.heads.stdout, r"refs/heads/(\S+)\tHEAD") + captureAll(steps.heads.stdout, r"(?m)\trefs/heads/(main|master|trunk)$") + [""]) }}
- id: pushed # Where this branch stands on the remote, if it is there.
  set: ${{ lines(steps.heads.stdout).filter(row, row.endsWith("\trefs/heads/" + steps.branch.stdout)).map(row, row.split("\t")[0]).join("") }}
