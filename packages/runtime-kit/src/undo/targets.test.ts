import { homedir } from 'node:os'
import { expect, test } from 'vitest'
import { commandAccesses } from '../sandbox/accesses.ts'
import { readLocalCommandLine } from '../sandbox/shell.ts'
import { reachOf } from './targets.ts'

const keptBy = (command) => reachOf(command, '/no', '/no').targets.map(({ word }) => word.text)
const judgedIn = (command) =>
  commandAccesses(readLocalCommandLine(command, '/no')).map(({ operation, path }) => `${operation} ${path}`)

test.each([
  'dd if=a of=out',
  'sort -o out a',
  'curl -so out https://example.com',
  'tar czf out src',
  'cp -t out a b',
  'install -m 644 a out',
  "flock lock -c 'ls > out'",
])('the rules and undo both see the file that %s writes', (command) => {
  expect([judgedIn(command), keptBy(command)]).toEqual([['write /no/out'], ['out']])
})

test('undo keeps a file that is only a guess, and the rules refuse nothing over it', () => {
  expect([keptBy('tool -o json'), judgedIn('tool -o json'), keptBy('tool -o "$x"')]).toEqual([['json'], [], []])
})

test.each(['ls | xargs -I {} mv {} out', 'xargs -I{} -n 1 mv {} out', 'find . -exec mv {} out ";"'])(
  '%s writes to the folder that it names',
  (command) => {
    expect([judgedIn(command), keptBy(command)]).toEqual([['write /no/out'], ['out', '/no']])
  },
)

test('only an unquoted ~ is the home folder', () => {
  expect(keptBy('rm ~/a "~/b"')).toEqual([`${homedir()}/a`, '~/b'])
})

test('an archive may be the only copy of what went into it', () => {
  expect(reachOf('tar czf a.tgz --remove-files src', '/no', '/no')).toMatchObject({
    origin: 'copied',
    gaps: ['what tar changed'],
  })
})
