import { expect, test } from 'vitest'
import { readCommandLine } from './line.ts'

const read = (source: string) =>
  readCommandLine(source, {
    start: '.',
    enter: (from, { kind, text }) => (kind === 'literal' ? `${from}/${text}` : '?'),
    exists: (folder) => folder === './there',
  })
const commandsOf = (source: string) =>
  read(source).invocations.map(({ words }) => words.map(({ text }) => text).join(' '))

test.each([
  'sudo -Eu root git push',
  'sudo -uroot git push',
  'doas nice -n 5 env A=1 git push',
  'watch -n 1 git push',
  "su me -c 'git push'",
  "flock lock -c 'git push'",
  'flock -w 5 lock git push',
  'uv run --python 3.12 git push',
  'pnpm exec git push',
  "bash --rcfile x -c 'git push'",
  "bash - <<< 'git push'",
  "trap -- 'git push' EXIT",
])('%s runs git push', (source) => expect(commandsOf(source)).toContain('git push'))

test.each(['ssh host git push', 'docker exec app git push', "bash run.sh -c 'git push'", 'python3 -c "git push"'])(
  '%s starts no command that its text names on this machine',
  (source) => expect([commandsOf(source).length, read(source).isOpaque]).toEqual([1, false]),
)

test.each([
  'ls | sh',
  "xargs -I {} sh -c 'rm {}'",
  'bash -c "$x"',
  '$program a',
  'echo "open',
  `${'sudo '.repeat(20)}ls`,
])('%s is opaque', (source) => expect(read(source).isOpaque).toBe(true))

test.each([
  ['cd a && ls > f', ['./a']],
  ['cd -P a; ls > f', ['./a', '.']],
  ['cd there; ls > f', ['./there']],
  ['cd "$x" && ls > f', ['?']],
  ['echo $(cd there); ls > f', ['.']],
  ['{ cd there; ls; } > f', ['.']],
])('%s opens its file in %j', (source, folders) => {
  expect(read(source).invocations.find(({ redirections }) => redirections.length > 0)?.folders).toEqual(folders)
})

test('a wrapper hands its redirections to the command that it starts', () => {
  const { invocations } = read('sudo sort < a > b 2>> c 2>&1')

  expect(invocations.map(({ redirections }) => redirections.map(({ how, word }) => `${how} ${word.text}`))).toEqual([
    [],
    ['read a', 'replace b', 'append c'],
  ])
})
