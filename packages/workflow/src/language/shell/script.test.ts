import { spawnSync } from 'node:child_process'
import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Json } from '@crystra/host-kit/json'
import * as fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'
import { resolveCommand } from './command.ts'
import { buildScript, showCommand } from './script.ts'
import { strictScript } from './strict.ts'
import { BASH, IS_OLD_BASH } from './testing.ts'

const cwd = mkdtempSync(join(tmpdir(), 'crystra-shell-'))
afterAll(() => rmSync(cwd, { recursive: true }))

/** `§` stands for the value. */
const resolve = (command: string, v: Json) => resolveCommand(command.replaceAll('§', '$${{ v }}'), () => v)

function bash(command: string, value: Json, { isPrivate = false, stdin = '', locale = 'C.UTF-8' } = {}): string {
  const { text, input } = buildScript(resolve(command, value), () => isPrivate)
  const env = { PATH: process.env.PATH, SHLVL: '1', LC_ALL: locale }
  const options = { cwd, env, input: input + stdin, encoding: 'utf8', maxBuffer: 2 ** 26 } as const
  const { stdout, stderr, status } = spawnSync(BASH, ['-c', strictScript(text)], options)
  expect({ stderr, status, files: readdirSync(cwd) }).toEqual({ stderr: '', status: 0, files: [] })
  return stdout
}

/** A command, and what it prints. */
const PLACES: [string, string][] = [
  ['printf %s §', '§'],
  ['printf %s a§b§', 'a§b§'],
  ['printf %s "<§>"', '<§>'],
  ["printf %s '<§>'", '<§>'],
  ['x=§; printf %s "$x"', '§'],
  ['export x="§"; printf %s "$x§"', '§§'],
  ['printf %s "$(printf %s § "§" \'§\' .)"', '§§§.'],
  ['cat <(printf %s §)', '§'],
  ['cat <<< §', '§\n'],
  ['cat <<EOF\n§\n"§" \'§\'\nEOF', '§\n"§" \'§\'\n'],
  ['cat <<-EOF | cat\n\t§\n\tEOF', '§\n'],
  ['cat <<-EOF\n\t$(printf %s § "§" \'§\' .)\nEOF', '§§§.\n'],
  ['printf %s "$(cat <<EOF\n§.\nEOF\n)"', '§.'],
  ['printf %s {a,§}. {b,"§"}.', 'a.§.b.§.'],
  ['printf %s $§ "$§" \\$$§ $\\\n§', '$§$§$$§$§'],
  ['p=$$$§; printf %s "${p#$$}"', '$§'],
  ["printf %s \\\\§ '\\§'", '\\§\\§'],
  ['case § in §) printf same;; esac', 'same'],
  // The =~ of bash 3.2 cannot match the byte 1, however it is given.
  [`[[ § == "§" ${IS_OLD_BASH ? '' : '&& a§ =~ ^(a§)$'} ]]; printf same`, 'same'],
  ['a=(§); printf %s "${a[@]}" "$(printf %s "$(printf %s §.)" | awk \'BEGIN {x = substr(1,1)}\')"', '§'],
  ['[[ $(wc -c <<< §) -gt 0 ]]; printf %s $(( $(wc -c <<< "§") > 0 ))', '1'],
  ['printf a # §', 'a'],
]

const FRAGMENTS = [
  ...`'"\\$\`!#&;|<>(){}[]*?~%=-, \t\n\r\x01\x7f`,
  ...'$(touch x)|`touch x`|a[$(touch x)]|${{ 1 }}|$HOME|\nEOF\n|\n\t|\\\n|中文|😀|\uE000|{a,b}|"{a,b}"|word'.split('|'),
]
const text = fc.array(fc.constantFrom(...FRAGMENTS), { maxLength: 8 }).map((parts) => parts.join(''))
const options = fc.record({ isPrivate: fc.boolean(), locale: fc.constantFrom('C', 'C.UTF-8') })

test('any value reaches the command unchanged, wherever it stands', { timeout: 60_000 }, () => {
  const command = PLACES.map(([place]) => place).join("\nprintf '\\0'\n")
  const examples = ['', ' a', '"{a,b}"', FRAGMENTS.join(''), '\nEOF\ntouch x\n'].flatMap((value) =>
    [true, false].map((isPrivate): [string, { isPrivate: boolean; locale: 'C' }] => [
      value,
      { isPrivate, locale: 'C' },
    ]),
  )
  const property = fc.property(text, options, (value, how) => {
    expect(bash(command, value, how).split('\0')).toEqual(PLACES.map(([, out]) => out.split('§').join(value)))
  })
  return fc.assert(property, { seed: 7, numRuns: 50, examples })
})

test('a bare list is one word an item, and JSON anywhere else', { timeout: 60_000 }, () => {
  const command = `each() { for w; do printf '<%s>' "$w"; done; }
each §; for w in §; do each "$w"; done; a=(§); each "\${a[@]}" "§"; cat <<EOF\n$(each §)\nEOF`
  const property = fc.property(fc.array(text, { maxLength: 4 }), options, (list, how) => {
    const words = list.map((word) => `<${word}>`).join('')
    expect(bash(command, list, how)).toBe(`${words.repeat(3)}<${JSON.stringify(list)}>${words}\n`)
  })
  return fc.assert(property, { seed: 7, numRuns: 40 })
})

test("large values go by standard input, and leave the step's own input whole", () => {
  const large = FRAGMENTS.join('').repeat(2000)
  const command = `printf %s § "§" '§'; cat <<EOF\n§\nEOF\ncat`
  expect(buildScript(resolve(command, large), () => false).text.length).toBeLessThan(800)
  expect(bash(command, large, { stdin: 'rest' }) === `${large.repeat(4)}\nrest`).toBe(true)
  const list = Array.from({ length: 5000 }, (_, index) => `it's ${index}`)
  expect(bash('printf %s §; cat', list, { stdin: 'rest' })).toBe(`${list.join('')}rest`)
})

test('nothing that is added to a script needs a bash newer than 3.2', () => {
  const command = `${PLACES.map(([place]) => place).join('\n')}\nls § | while read a; do :; done < b`
  const newer =
    /mapfile|readarray|read [^;]*-[Ni]|declare -\w*[Ang]|\|&|&>>|;;?&|(?<!\$)\{\w+\}[<>]|\$\{\w+(?:@|,|\^|\[-)|coproc/
  for (const value of ['a', ['a', 'b']])
    for (const isPrivate of [true, false]) {
      const script = strictScript(buildScript(resolve(command, value), () => isPrivate).text)
      expect(script).not.toMatch(newer)
      expect(script.match(/shopt[^;]*/g)).toEqual(['shopt -s inherit_errexit 2>/dev/null || :'])
    }
})

test.each([
  ['echo "$(cat §)"', '"{a,b}"', `crystra_1='"{a,b}"'; echo "$(cat "\${crystra_1}")"`],
  ['echo "$(cat §)" §', 'a b', `echo "$(cat 'a b')" 'a b'`],
  ['echo §', '"{a,b}"', `echo '"{a,b}"'`],
])('in %s, %s stands where bash 3.2 leaves it whole', (command, value, script) => {
  expect(buildScript(resolve(command, value), () => false).text).toBe(script)
})

test('a private value stays out of the text', () => {
  expect(buildScript(resolve('echo §', 'hunter2'), () => true)).toEqual({
    text: expect.not.stringContaining('hunter2'),
    input: 'hunter2\0',
  })
})

test.each<[Json, string]>([
  [3, "echo '3'"],
  [{ a: [true] }, `echo '{"a":[true]}'`],
  [["it's", 2], `echo 'it'\\''s' '2'`],
])('%j is shown as %s', (value, shown) => {
  expect(showCommand(resolve('echo §', value))).toBe(shown)
})

test.each<[Json, string]>([
  [null, 'is null'],
  [['a', null], 'is null'],
  ['a\0b', 'NUL byte'],
])('%j cannot be a word', (value, message) => {
  expect(() => resolve('echo §', value)).toThrow(message)
})
