- id: report # Your index catches up with the commit.
  effect: idempotent
  run: |
    git diff-tree --root -r --no-commit-id --name-only -z HEAD |
      git -C "$(git rev-parse --show-toplevel)" --literal-pathspecs reset --quiet --pathspec-from-file=- --pathspec-file-nul
    git -c core.quotePath=false show --no-color --no-show-signature --name-status --format='%h %B' | cat -s | head -n 80
    git -c core.quotePath=false -c color.status=never status --short --no-branch |
      awk '/^\?\? \.crystra\// { next } ++count == 1 { print "\nLeft uncommitted:" } count <= 30'
