- { require: steps.main != "", message: The remote has no default branch. }
- id: base # The latest commit of the default branch. No ref moves yet.
  effect: read
  timeout: 5m
  run: |
    GIT_TERMINAL_PROMPT=0 git fetch --quiet --no-tags --refmap= -- ${{ steps.remote.stdout }} refs/heads/${{ steps.main }}
    git rev-parse FETCH_HEAD
