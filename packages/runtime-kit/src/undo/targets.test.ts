import { homedir } from 'node:os'
import { expect, test } from 'vitest'
import { commandAccesses } from '../sandbox/accesses.ts'
import { readLocalCommandLine } from '../sandbox/shell.ts'
import { reachOfCommand } from './targets.ts'

const keptBy = async (command) => (await reachOfCommand(command, '/no', '/no')).targets.map(({ word }) => word.text)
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
])('the rules and undo both see the file that %s writes', async (command) => {
  expect([judgedIn(command), await keptBy(command)]).toEqual([['write /no/out'], ['out']])
})

test('undo keeps a file that is only a guess, and the rules refuse nothing over it', async () => {
  expect([await keptBy('tool -o json'), judgedIn('tool -o json'), await keptBy('tool -o "$x"')]).toEqual([
    ['json'],
    [],
    [],
  ])
})

test.each(['ls | xargs -I {} mv {} out', 'xargs -I{} -n 1 mv {} out', 'find . -exec mv {} out ";"'])(
  '%s writes to the folder that it names',
  async (command) => {
    expect([judgedIn(command), await keptBy(command)]).toEqual([['write /no/out'], ['out', '/no']])
  },
)

test('only an unquoted ~ is the home folder', async () => {
  expect(await keptBy('rm ~/a "~/b"')).toEqual([`${homedir()}/a`, '~/b'])
})

test('an archive may be the only copy of what went into it', async () => {
  expect(await reachOfCommand('tar czf a.tgz --remove-files src', '/no', '/no')).toMatchObject({
    origin: 'copied',
    unknowns: ['what tar changed'],
  })
})

test('$PWD and $HOME at the start of a path are known', async () => {
  expect(await keptBy('rm "$PWD/a" "$(pwd)"/b ${HOME}/c "$PWD/$x"')).toEqual(['./a', './b', `${homedir()}/c`, '/no'])
})

test.each([
  ['find data -type f -delete', false],
  ['find data -name "*.tmp" -delete', true],
])('whether %s is a search: %s', async (command, isSearch) => {
  expect((await reachOfCommand(command, '/no', '/no')).targets).toMatchObject([{ how: 'delete', isSearch }])
})
