git diff $changes --no-color --stat=120 --stat-count=100
share=$((12000 / ($(git diff $changes --name-only | wc -l) + 1)))
git diff $changes --no-color --no-ext-diff -M -D -U2 -- :/ ':/!*.lock' ':/!*-lock.*' ':/!*go.sum' ':/!*.min.*' |
  awk -v share=$share '/^diff --git/ { used = 0 } { line = substr($0, 1, 200); used += length(line) + 1 } used <= share { print line }'
