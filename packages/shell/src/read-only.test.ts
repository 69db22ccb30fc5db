import { expect, test } from 'vitest'
import { isReadOnly } from './read-only.ts'

const lines = (text: string): string[] => text.trim().split('\n')

test.each(
  lines(String.raw`
cat package.json | jq -r .version
cd src && ls -la *.ts 2>/dev/null || echo none >&2
grep -rl "old" src | sort -u | uniq -c | head -n 3
git status --short; git -C app --no-pager log --oneline -5 v1..HEAD
git tag
git tag -l 'v*' --sort=-v:refname
git branch --show-current
git config --get user.name
git describe --tags --abbrev=0
sed -n '1,20p' a.txt
sed -E 's/^v([0-9]+)/\1/g' src/*.txt
awk -F, '{print $2}' a.csv
find . -name '*.log' -mtime +3
date +%F
date -u -d yesterday +%Y-%m-%d
echo "today is $(date +%F)"
for f in src/*.ts; do wc -l "$f"; done
if [ -f a ]; then cat a; fi
LC_ALL=C sort a
env TZ=UTC date
bash -c 'ls | wc -l'
git ls-files | xargs -I {} wc -l {}
diff <(sort a) <(sort b)
wc -l < a.txt
set -eo pipefail; printf '%s\n' "$x"`),
)('reads: %s', (command) => {
  expect(isReadOnly(command)).toBe(true)
})

test.each([
  ...lines(String.raw`
ls > out
ls >& out
{ ls; } >> out
cat a | tee b
ls && rm a
ls &
echo "$(rm a)"
cat <(rm a)
echo {a,$(rm a)}
echo [$(rm a)]
echo $((x))
echo $[x]
./cat a
$cmd a
ls() { rm a; }; ls
PATH=. ls
for PATH in .; do ls; done
env GIT_EXTERNAL_DIFF=x git diff
env rm a
env -S 'rm a'
sh -c 'rm a'
bash -c "$x"
timeout 5 rm a
command rm a
xargs rm
xargs sort
xargs env
xargs -I{} -L1 sort a
xargs -I{} sort {}
xargs -I{} {} a
xargs -I{} sed -n 'p{}' a
xargs -I {} sh -c 'echo {}'
/usr/bin/env ls
timeout $t ls
sudo ls
bash <<< ls
xargs -I cat env cat
sed -i s/a/b/ f
sed -ni p f
sed s/a/b/ f -i
sed 's/a/b/w out' f
sed '1e rm a' f
sed -f script f
awk '{print > "out"}' f
awk 'BEGIN{system("rm a")}'
find . -delete
find . -exec rm {} +
find . $action
find . -{delete,print}
sort -ro a a
sort --out=a a
sort *
sort $'\x2do' a a
sort \-o a a
uniq a b
uniq src/*
rg --pre ./x a
date -s tomorrow
date 01010000
printf -v PATH .
printf %n PATH
test -v 'a[$(rm a)]'
git branch topic
git branch -v topic
git branch -D topic
git tag v1
git tag -a v1
git tag --sort=refname v1
git tag -l -d v1
git -c core.pager=x log
git log --output=out
git grep -Orm a
git config user.name Ada
git config user.name --get
git stash
git remote add a b
git reflog expire
npm test
echo "unclosed`),
  'echo `rm a`',
  'echo ${x:-$(rm a)}',
  'echo "${x:-\'$(rm a)\'}"',
  'echo ${x@P} ${!x}',
  'cat <<END\n$(rm a)\nEND',
  'ls\nrm a',
  `echo ${'$(echo '.repeat(450)}$(rm a)${')'.repeat(450)}`,
])('writes: %s', (command) => {
  expect(isReadOnly(command)).toBe(false)
})
