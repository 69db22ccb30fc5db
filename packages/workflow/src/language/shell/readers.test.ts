import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Json } from '@crystra/host-kit/json'
import * as fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'
import { resolveCommand } from './command.ts'
import { buildScript } from './script.ts'
import { renderToolArguments } from './tool-arguments.ts'
import { BASH } from './testing.ts'

const cwd = mkdtempSync(join(tmpdir(), 'crystra-readers-'))
afterAll(() => rmSync(cwd, { recursive: true }))

/** `§` stands for the value, and so does the variable T. */
function script(command: string, v: Json, workflow: Json = null, isPrivate = false) {
  const setting = { workflow, env: { T: '${{ v }}' } }
  return buildScript(
    resolveCommand(command.replaceAll('§', '$${{ v }}'), () => v, setting),
    () => isPrivate,
  )
}

function bash(command: string, value: string, isPrivate = false): string {
  const { text, input } = script(command, value, null, isPrivate)
  const env = { PATH: process.env.PATH, SHLVL: '1', LC_ALL: 'C.UTF-8' }
  const { stdout, stderr } = spawnSync(BASH, ['-c', text], { cwd, env, input, encoding: 'utf8' })
  expect(stderr).toBe('')
  return stdout
}

const LINES = `printf '%s\\n' "<§>" "<other>"`
/** A command, and what it prints. */
const PLACES: [string, string][] = [
  ['echo OLD | sed "s/OLD/<§>/"', '<§>\n'],
  [`echo OLD | sed -E -e 's/x/y/g; /O/ s|(OLD)|\\1§|'`, 'OLD§\n'],
  ['echo a/b | sed "s,[/]b,§,"', 'a§\n'],
  [`${LINES} | sed "s/^<§>$/hit/"`, 'hit\n<other>\n'],
  [`${LINES} | timeout 9 sed -En '\\#^<§>$#p'`, '<§>\n'],
  ['echo a | sed -ne"s/a/§/p"', '§\n'],
  ['sed -f - <(echo a) <<EOF\ns/a/§/\nEOF', '§\n'],
  ['echo a | sed "1a <§>"', 'a\n<§>\n'],
  [`${LINES} | grep "^<§>$"`, '<§>\n'],
  [`${LINES} | grep -A 0 -Ee "^(<§>)$"`, '<§>\n'],
  ['printf "<§> %s" a', '<§> a'],
  ['echo -e "<§>"', '<§>\n'],
  ['date "+<§>"', '<§>\n'],
  ["awk -v x=§ 'BEGIN { print x }'", '§\n'],
  ['echo a | sed "s/a/$(printf %s § | wc -l)/"', '0\n'],
]
const value = fc.string({ unit: fc.constantFrom(...'ab1 &/\\|#,;.*+?^$[](){}%\'"-n中'), minLength: 1, maxLength: 8 })

test('a value in a script, a pattern or a format stays text', { timeout: 60_000 }, () => {
  const command = PLACES.map(([place]) => place).join("\nprintf '\\0'\n")
  const property = fc.property(value, fc.boolean(), (text, isPrivate) => {
    expect(bash(command, text, isPrivate).split('\0')).toEqual(PLACES.map(([, out]) => out.split('§').join(text)))
  })
  return fc.assert(property, {
    seed: 7,
    numRuns: 25,
    examples: [
      ['R&D', false],
      ['.*', true],
      ['a\\1/\\', false],
    ],
  })
})

test('a line break stays one in what sed writes', () => {
  expect(bash('echo a | sed "s/a/§/"', 'x\ny')).toBe('x\ny\n')
})

test('a name in a glob or a pathspec finds only itself', () => {
  const command = `git init -q; touch 'a*.md' ab.md; find . -name "§.md"; git ls-files -o -- §.md`
  expect(bash(command, 'a*')).toBe('./a*.md\na*.md\n')
})

test('git discards only the file that a value names, unless the workflow wrote the pattern', () => {
  const setUp = `cd "$(mktemp -dp .)"; git init -q; mkdir -p 'app/[id]'; touch '*' a.md 'app/[id]/page'`
  expect(bash(`${setUp}; git add .; git rm -qf -- §; git ls-files`, '*')).toBe('a.md\napp/[id]/page\n')
  expect(bash(`${setUp}; git add .; git rm -qrf §; git ls-files`, 'app/[id]')).toBe('*\na.md\n')
  expect(bash(`${setUp}; git add app/§; git ls-files`, '[id]')).toBe('app/[id]/page\n')
  expect(script('git restore -- §', ['a', '*.md']).text).toBe("git restore -- 'a' ':(literal)*.md'")
  expect(script('git clean -f -- §', '*.log', { default: '*.log' }).text).toBe("git clean -f -- '*.log'")
  expect(() => script('git rm -- "$T"', '*')).toThrow('holds "*"')
})

test.each([
  `echo '{"a":"§"}'`,
  String.raw`echo "{\"n\": 1, \"a\": \"§\"}" | cat`,
  String.raw`echo -e '{\n  "a": "§"\n}'`,
  `printf '{"a":"§"}'`,
  String.raw`printf '{"n": %d, "a": "%s"}\n' 1 §`,
  String.raw`printf '%s\n' '{"a":"§"}'`,
  'cat <<EOF\n{\n  "a": "§"\n}\nEOF',
  `tee f.json <<< '{"a":"§"}'`,
])('%j prints sound JSON', (command) => {
  const text = 'say "hi"\n100% C:\\new'
  expect(JSON.parse(bash(command, text)).a).toBe(text)
})

test('text that is not in a JSON string is printed as it is', () => {
  expect(bash(`echo '{"a": §}'; echo '[note] "§"'`, '["b"]')).toBe('{"a": ["b"]}\n[note] "["b"]"\n')
})

test.each([
  [`jq '.a = "§"'`, 'x"\\(1)', String.raw`x\"\\(1)`],
  [`jq --arg a b 'test("^§")'`, 'a.b', String.raw`a\\.b`],
  [`curl -d '{"text": "§"}' localhost`, 'a "b"\n', String.raw`a \"b\"\n`],
  [`curl 'http://localhost/?q=§'`, 'R&D', 'R%26D'],
  [`sqlite3 db "select 1 where a = 'it''s' or b = '§'"`, "O'Hara", String.raw`O'\'''\''Hara`],
  [`psql <<EOF\ninsert into t values ('§')\nEOF`, "O'Hara", String.raw`O'\'''\''Hara`],
  [`echo "select '§'" | mysql`, 'a\\', 'a\\\\'],
  ['git log --grep="^§"', 'v1.2', 'v1\\.2'],
  ['tr -d "a§"', '-z', '\\055z'],
])('in %s, %j is written as %s', (command, text, expected) => {
  expect(script(command, text).text).toContain(expected)
})

test.each([
  ['sed §', 's/a/&&/'],
  ['grep -E -- § f', '^a.*'],
  ['grep -F "x§" f', 'a.b'],
  ['grep x §/f', 'a.b'],
  ['sed s/a/b/ §.txt', 'a&b'],
  ['sed -n "§p" f', '2,5'],
  ['find . -name § -mtime §', '-7*'],
  ['git add -- §', '-*.md'],
  ['git commit -am §', '--fix'],
  ['git tag v§', '1.2'],
  ['grep -e § f', '-x'],
  ['rm ./§', '-rf'],
  ['echo §', '- milk'],
  ['printf %s §', '-v'],
  ['n=§; echo $((n + 1))', '-5'],
  ['x=§; [[ $(echo "$x" | wc -c) -gt ${#x} ]]', 'words'],
  ['s="s/^a.*/§/"; sed "$s"', 'v1.2 beta'],
  ['seq § 5', '-5'],
  ['./notify --title § §', '- 50% off'],
  ["python3 - § <<'EOF'\nprint(1)\nEOF", '-x'],
  [`bash -c 'echo "$1"' _ §`, '-x'],
  [`jq --arg x § '.a = $x'`, '-x"'],
  [`jq '.a = §'`, '{"b": [1, 2]}'],
  ['sqlite3 db "select 1 where id in (§)"', '1, -2'],
  ['sed "s/a/$T/"; echo §', 'v1.2 beta'],
  [`T=$(escape "$T"); sed "s/a/$T/"; echo §`, 'R&D'],
])('%s takes %j as it is', (command, text) => {
  expect(script(command, text).text).toContain(text)
})

test.each<[string, Json, string]>([
  ['rm -f §', '-r', '"v" starts with "-", so rm would read it as an option. Put -- before it'],
  ['sudo rm §', ['a', '-rf'], 'so rm would'],
  ['git tag §', '-d', 'so git would'],
  ['git log §..HEAD', '--output=x', 'so git would'],
  ['grep -F § f', '-v', 'so grep would'],
  ['echo §', '-n', 'so echo would'],
  ['./deploy --force §', '--all', 'so deploy would'],
  ['sed "s/§/x/"', 'a\nb', '"v" holds "\\n", which sed would read as syntax there. Use a "change" step'],
  ['sed -E "s|§|x|"', 'a|b', 'holds "|"'],
  ['sed "§d"', '1d;2', 'holds "d"'],
  ['sed "s/[§]/x/"', 'a-z', 'holds "-"'],
  ["sed 's/a/\\§/'", '&', 'holds "&"'],
  ['grep "^§"', 'a\nb', 'holds "\\n"'],
  ["jq '.§'", 'a-1', 'holds "-", which jq would read as syntax there. Pass it with --arg'],
  ["jq '.a = §'", '1 | 2', 'holds " "'],
  ['sqlite3 db "delete from t where id = §"', '1 or 1', 'holds " "'],
  [`psql -c "delete from t where a like '§-%'"`, '5%', 'holds "%"'],
  ['git rm -- §.md', ':!a', 'holds ":"'],
  ['sed "s/a/$T/"', 'R&D', '$T holds "&", which sed would read as syntax there. Write the ${{ }} in place'],
  ['x=§; sed "s/a/${x}/"', 'a/b', '"v" holds "/"'],
  ['for f in §; do rm "$f"; done', ['a', '-r'], 'so rm would'],
  [`python3 -c "print('$T')"`, "it's", `holds "'"`],
  ['n=§; echo $((n + 1))', 'a[$(id)]', 'holds "a", which bash arithmetic would'],
  ['[[ $T -gt 3 ]]', 'many', 'Give a whole number'],
  ['s="s/a/§/"; sed "$s"', 'R&D', 'holds "&", which sed'],
  ['echo "${PWD/a/$T}"', 'R&D', 'holds "&", which bash'],
  [`awk -v x=§ '{ gsub(/a/, x) } 1'`, 'R&D', 'holds "&", which awk'],
  ['x=§; eval "echo $x"', 'a; b', 'holds ";"'],
])('%s refuses %j', (command, given, message) => {
  expect(() => script(command, given)).toThrow(message)
})

test('an option that the workflow spells out is meant as one', () => {
  expect(script('git reset §', '--hard', { enum: ['--soft', '--hard'] }).text).toContain('--hard')
  expect(script('git push §', '--tags', { set: '${{ all ? "--tags" : "-q" }}' }).text).toContain('--tags')
  expect(() => script('rm §', '-rf', { run: 'rm -rf build ${{ v }}' })).toThrow('as an option')
})

test("an expression's own escapes and alternatives are left alone", () => {
  const text = (command: string, v: Json): string =>
    buildScript(
      resolveCommand(command, () => v),
      () => false,
    ).text
  expect(text(String.raw`sed 's/a/${'$'}{{ replace(v, "&", r"\&") }}/'`, 'R&D')).toBe(String.raw`sed 's/a/R\&D/'`)
  expect(text(`grep -E '^(\${{ join(v, "|") }})'`, ['a.b', 'c'])).toBe(String.raw`grep -E '^(a\.b|c)'`)
})

test.each([
  ['bash', 'command', 'echo ${{ v }}', 'a; b', "echo 'a; b'"],
  ['bash', 'command', '${{ v }}', 'a; b', 'a; b'],
  ['bash', 'command', 'python3 -c "print(${{ v }})"', '12', 'python3 -c "print(12)"'],
  ['grep', 'pattern', '^${{ v }}$', 'f(x)', '^f\\(x\\)$'],
  ['grep', 'pattern', '${{ v }}', 'f(x)', 'f(x)'],
  ['glob', 'pattern', '${{ v }}/*.ts', '[id]', '\\[id]/*.ts'],
])('the %s tool gets its %s, %s, with %j as %s', (tool, key, template, v, expected) => {
  expect(renderToolArguments(tool, { [key]: template }, () => v, null)).toEqual({ [key]: expected })
})
