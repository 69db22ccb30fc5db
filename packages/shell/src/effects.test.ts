import { expect, test } from 'vitest'
import { changesOf, outsidePrograms, readsOf, unnamedChangesOf, writesOutside } from './effects.ts'
import { readCommandLine } from './line.ts'

const wordsIn = (source: string) =>
  readCommandLine(source, { start: '', enter: () => '', exists: () => true }).invocations[0].words

test.each([
  ['rm -rf a -- -b', 'delete a, delete -b'],
  ['mv a b', 'replace b, move a'],
  ['mv -vt dir a b', 'replace dir, move a, move b'],
  ['cp --target-directory=dir a', 'replace dir'],
  ['cp -n a b', 'create b'],
  ['cp -b a b', 'replace b, edit anywhere'],
  ['install -m 644 a b', 'replace b'],
  ['rsync -avt a/ b', 'replace b?'],
  ['scp a host:b', ''],
  ['tee -a a', 'append a'],
  ['sed -i.bak s/a/b/ f', 'edit f, create f.bak'],
  ['sed -i -es/a/b/ f', 'edit f'],
  ['perl -wpi -e s/a/b/ f', 'edit f'],
  ['sort -ro b a', 'replace b'],
  ['sort --out=b a', 'edit anywhere'],
  ['uniq a b', 'replace b'],
  ['dd if=a of=b', 'replace b'],
  ['curl -sSo a https://example.com', 'replace a'],
  ['wget -O- https://example.com', ''],
  ['tar czf a.tgz src', 'replace a.tgz'],
  ['tar -C src -cf a.tar .', 'replace a.tar'],
  ['tar xf a.tar', ''],
  ['gcc -o app main.c', 'replace app?'],
  ['grep -o a f', ''],
  ['git mv a b', 'edit anywhere, replace b, move a'],
  ['git checkout -- a', 'edit a'],
  ['git stash list', ''],
])('%s changes: %s', (source, expected) => {
  const changes = changesOf(wordsIn(source)).map(
    ({ how, word, isGuess }) => `${how} ${word.text || 'anywhere'}${isGuess ? '?' : ''}`,
  )

  expect(changes.join(', ')).toBe(expected)
})

test.each([
  ['cat -n a b', ['a', 'b']],
  ['grep --exclude a pattern f', ['f']],
  ['ls a', []],
])('%s reads %j', (source, files) => expect(readsOf(wordsIn(source)).map(({ text }) => text)).toEqual(files))

test.each([
  `awk '{print "x" > "a"}' f`,
  `awk 'BEGIN {system("rm a")}'`,
  'awk -i inplace 1 f',
  'awk -f script f',
  `sed -n 's/a/b/w out' f`,
  `sed -e p -e '1e rm a' f`,
  `sed -ne '1w out' f`,
  'find . -fprint out',
  'git diff --output=out',
  'git diff --textconv',
  'git restore --staged a',
  'rg --pre ./x a',
  '/usr/bin/time -o out ls',
  'bash run.sh -c',
  'tar czf a.tgz src',
  './test',
  'constructor',
])('%s may change more than it names', (source) => expect(unnamedChangesOf(wordsIn(source))).toBeDefined())

test.each([
  `awk -F, 'NR>1 {print $2}' f`,
  `sed -i 's/new/were/g' web`,
  `sed -n '/new/p' f`,
  'git diff $range',
  'git branch --show-current',
  'sha256sum a',
  'bash -euo pipefail -c ls',
])('%s changes only what it names', (source) => expect(unnamedChangesOf(wordsIn(source))).toBeUndefined())

test('every outside program takes a call that it does not know for a write', () => {
  const readers = outsidePrograms().filter((program) => !writesOutside([program, 'frobnicate', '-X', 'POST']))

  expect(outsidePrograms()).toEqual(expect.arrayContaining(['gh', 'curl', 'ssh', 'kubectl', 'psql']))
  expect(readers).toEqual([])
})
