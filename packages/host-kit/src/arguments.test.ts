import { expect, test } from 'vitest'
import { parseLine } from './arguments.ts'

const OPTIONS = {
  scope: { type: 'string', multiple: true, isItem: (word) => /[/.]/.test(word) },
  check: { type: 'string', multiple: true, takes: 'command' },
  stop: { type: 'string', multiple: true, takes: 'text' },
  out: { type: 'string', short: 'o' },
  mode: { type: 'string', isOneWord: true },
  yes: { type: 'boolean' },
} as const

test.each([
  ['Fix it --scope src/ --check "npm test"', { scope: ['src/'], check: ['npm test'] }],
  ['Fix it --scope src/ lib/ --check npm test', { scope: ['src/', 'lib/'], check: ['npm test'] }],
  ['Fix it --scope src/, lib/，a.md --scope=b/', { scope: ['src/', 'lib/', 'a.md', 'b/'] }],
  ['Fix it --scope "src/ lib/" "my docs/"', { scope: ['src/', 'lib/', 'my docs/'] }],
  ['Fix it —scope src', { scope: ['src'] }],
  ['Fix it --check pytest -k "a b" -- x --yes', { check: ['pytest -k "a b" -- x'], yes: true }],
  ['Fix it --check "npm test" "npm run lint"', { check: ['npm test', 'npm run lint'] }],
  ['Fix it --check npm test --check npm run lint', { check: ['npm test', 'npm run lint'] }],
  ['Fix it --check make --check "npm test"', { check: ['make', 'npm test'] }],
  ["Fix it --stop it won't build --stop=it is late", { stop: ["it won't build", 'it is late'] }],
  ['--check "npm test" Fix it', { check: ['npm test'] }],
  ['--scope src/ "Fix it"', { scope: ['src/'] }],
  ['-o a.json "Fix it"', { out: 'a.json' }],
  ['--mode final Fix --yes it', { mode: 'final', yes: true }],
  ['--out a.json -- Fix it', { out: 'a.json' }],
])('%s is taken as it was meant', (line, values) => {
  const parsed = parseLine(line, OPTIONS)
  expect([parsed.positionals.join(' '), parsed.values]).toEqual(['Fix it', values])
})

test.each([
  ['Fix it --scope src/ and add tests', 'where --scope ends'],
  ['Fix it --scope my docs/', 'where --scope ends'],
  ['--scope src/ Fix it', 'where --scope ends'],
  ['--check npm test Fix it', 'where --check ends'],
  ['Fix it --check "npm test" today', 'where --check ends'],
  ['Fix it --check npm test --silent', '--check "npm test --silent"'],
  ['Fix it --check npm test -scope src/', 'no option -scope'],
  ['Fix it --check prettier --check .', 'Put each command in quotes'],
  ['Fix it --check cargo fmt --check', 'Put each command in quotes'],
  ['--out my file.json', 'where --out ends'],
  ['--out a --out b', 'Give it once'],
  ['--out --yes', 'needs a value'],
  ['--yes=no', 'takes no value'],
  ['Fix it --scpoe src/', 'The options: --scope'],
  ['"Fix it', 'never closed'],
])('%s is refused with its cure', (line, cure) => {
  expect(() => parseLine(line, OPTIONS)).toThrow(cure)
})
