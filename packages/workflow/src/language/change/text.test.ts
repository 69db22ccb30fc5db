import { describe, expect, test } from 'vitest'
import { applyEdits, type Edit } from './index.ts'

/** A file, an edit, and the file after it. In the file, `«new»` is only there after, and `‹old›` only before. */
type Case = [name: string, path: string, marked: string, edit: Edit]

const CHANGELOG = (fixed: string): string =>
  `# Log\n\n## Unreleased\n\n### Added\n\n- Theme\n\n### Fixed\n${fixed}\n## 0.3.0\n\n### Fixed\n\n- Totals\n`
const FIXED = ['## Unreleased', '### Fixed']

// prettier-ignore
const CASES: Case[] = [
  ['text once', 'a.js', "const V = '‹1.4.0›«$& 2»'\n", { replace: '1.4.0', with: '$& 2' }],
  ['whole words', 'a.js', '‹to›«of»(toRow, my_to, ‹to›«of».x)\n', { replace: 'to', with: 'of', all: true, word: true }],
  ['a word among Chinese', 'a.md', '调用‹get›«put»函数 getAll\n', { replace: 'get', with: 'put', word: true }],
  ['text over two lines', 'a.txt', 'a‹1\nb›«2\nc\nd»\n', { replace: '1\nb', with: '2\nc\nd' }],
  ['text in one block', 'a.py', 'def f():\n  x\n\n  ‹y›«z»\ndef g():\n  y\n', { replace: 'y', with: 'z', under: 'def f' }],
  ['part of a line', 'CODEOWNERS', '/a/ @bo‹ @al›\n', { remove: ' @al' }],
  ['text that fills its line', 'a.js', 'f(\n‹  a,\n›  b,\n)\n', { remove: 'a,' }],
  ['a setting', '.env', 'ADMIN_PORT=1\n# PORT=2\nPORT=‹3›«4»\n', { replaceLine: 'PORT=', with: 'PORT=4' }],
  ['a line of a section', 'a.toml', '[a]\nv = 1\n[b]\n  v = ‹1›«2»\n', { replaceLine: 'v =', with: 'v = 2', under: '[b]' }],
  ['a row', 'a.md', '| A |\n|---|\n| api-docs |\n‹| api |\n›| api_key |\n', { removeLine: 'api' }],
  ['a version', 'a.txt', '1.2.3\n‹v 1.2\n›', { removeLine: '1.2' }],
  ['every line', 'a.js', '‹log(a)\n›b\n‹  log\n›', { removeLine: 'log', all: true }],
  ['the end of the file', 'a.txt', 'a\n  b\n«c\n»', { insert: 'c' }],
  ['the start of a script', 'a.sh', '#!/bin/sh\n«set -e\n»ls\n', { insert: 'set -e', at: 'start' }],
  ['a list under headings', 'CHANGELOG.md', CHANGELOG('\n- Crash\n  on start\n«- Totals\n»\nThanks.\n'), { insert: '- Totals', under: FIXED }],
  ['the top of a list', 'CHANGELOG.md', CHANGELOG('\nIntro.\n\n«- New\n»- Crash\n'), { insert: '- New', under: FIXED, at: 'start' }],
  ['an empty section', 'CHANGELOG.md', CHANGELOG('«\n- New\n»'), { insert: '- New', under: FIXED }],
  ['a section with code', 'a.md', '# A\n\n```sh\n# no\n```\n«Done.\n»\n# B\n', { insert: 'Done.', under: '# A' }],
  ['an underlined heading', 'a.rst', 'One\n====\n\n* a\n«* b\n»\nTwo\n====\n\n* c\n', { insert: '* b', under: 'One' }],
  ['the only table', 'a.md', '| N |\n|---|\n| 1 |\n«| 2 |\n»\nText.\n', { insert: '| 2 |' }],
  ['a table by its header', 'a.md', '| Z |\n|---|\n«| a |\n»| b |\n\n| Y |\n|---|\n', { insert: '| a |', under: '| Z', at: 'sorted' }],
  ['a table with no rows', 'a.md', '| Z |\n| :-- |\n«| a |\n»\nText.\n', { insert: '| a |', at: 'sorted' }],
  ['a const block', 'a.go', 'const (\n\tA = 1\n«\tB = 2\n»)\n\nvar b = 1\n', { insert: 'B = 2', under: 'const (' }],
  ['an empty block', 'a.go', 'var m = map[int]string{\n«\tA: "a",\n»}\n', { insert: 'A: "a",', under: 'var m' }],
  ['an enum with no last comma', 'a.ts', 'export enum C {\n  A,\n  B«,» // b\n«  D\n»}\n', { insert: 'D,', under: 'enum C' }],
  ['after the last of a list', 'a.js', 'x = [\n  a,\n  b«,\n  c»\n]\n', { insert: 'c', after: 'b' }],
  ['an enum with one', 'a.rs', 'enum C {\n    A,\n«    B,\n»    /// Doc\n    D,\n}\n', { insert: 'B', under: 'enum C', at: 'sorted' }],
  ['a brace on its own line', 'a.cs', 'enum C\n{\n  A,\n«  B,\n»}\n', { insert: 'B,', under: 'enum C' }],
  ['entries of several lines', 'a.js', 'r = [\n  {\n    p: 1,\n  },\n«  {\n    p: 2,\n  },\n»]\n', { insert: '{\n  p: 2,\n},\n', under: 'r = [' }],
  ['statements', 'a.js', 'function f() {\n  g(\n    1,\n  )\n«  h()\n»}\n', { insert: 'h()', under: 'function f' }],
  ['members', 'a.yml', 'a:\n  m:\n  - bo\nweb:\n  m:\n  - al\n«  - bo\n»  - cy\n  z: 1\n', { insert: '- bo', under: ['web:', 'm:'], at: 'sorted' }],
  ['a TOML section', 'a.toml', '[deps]\na = 1\n«b = 2\n»\n# Tests\n[dev]\nb = 1\n', { insert: 'b = 2', under: '[deps]' }],
  ['a TOML array', 'a.toml', 'deps = [\n  "a",\n«  "b>=1",\n»  "c",\n]\n', { insert: '"b>=1",', under: 'deps =', at: 'sorted' }],
  ['a group under a comment', '.env', '# Mail\nA=1\n«B=2\n»\n# Db\nC=3\n', { insert: 'B=2', under: '# Mail' }],
  ['a stage', 'Dockerfile', 'FROM a AS build\nRUN x\n«RUN y\n»\nFROM b\nRUN y\n', { insert: 'RUN y', under: 'AS build' }],
  ['a continued command', 'Dockerfile', 'RUN a \\\n  b\n«RUN c\n»CMD d\n', { insert: 'RUN c', after: 'RUN a' }],
  ['a list of packages', 'Dockerfile', 'RUN apk add \\\n    curl \\\n«    git \\\n»    jq\nCMD d\n', { insert: 'git \\', under: 'apk add', at: 'sorted' }],
  ['its end', 'Dockerfile', 'RUN apk add \\\n  curl« \\\n  git»\nCMD d\n', { insert: 'git', under: 'apk add' }],
  ['its end before another command', 'Dockerfile', 'RUN apk add \\\n  curl \\\n«  git \\\n»  && rm x\n', { insert: 'git', under: 'apk add' }],
  ['an element', 'pom.xml', '<ms>\n  <m>a</m>\n«  <m>b</m>\n»</ms>\n', { insert: '<m>b</m>', under: '<ms>' }],
  ['routes', 'a.js', "app.get('/a', () => {\n  a()\n})\n«app.get('/b', b)\n»\napp.listen()\n", { insert: "app.get('/b', b)", among: 'app.get(' }],
  ['sorted exports', 'a.ts', "// Top\n«export * from './A'\n»export * from './B'\n", { insert: "export * from './A'", at: 'sorted' }],
  ['sorted numbers', 'a.txt', 'n1\nn9\n«n10\n»', { insert: 'n10', at: 'sorted' }],
  ['capitals first', 'a.txt', 'Zed\n«Zoo\n»abe\n', { insert: 'Zoo', at: 'sorted' }],
  ['either case', 'a.txt', 'abe\n«Bo\n»cy\nZed\n', { insert: 'Bo', at: 'sorted' }],
  ['a longer name', '.env', 'PORT=1\n«PORT2=2\n»', { insert: 'PORT2=2', at: 'sorted' }],
  ['a list with a stray', 'a.txt', 'zz\na\nb\n«c\n»d\n', { insert: 'c', at: 'sorted' }],
  ['rows below a header', 'a.csv', 'name\n«al\n»zo\n', { insert: 'al', at: 'sorted' }],
  ['after an opening line', 'a.py', 'class A:\n«    b = 1\n»    c = 2\n', { insert: 'b = 1', after: 'class A' }],
  ['after a whole item', 'a.yml', '- name: a\n  run: x\n«- name: b\n  run: x\n»', { insert: '- name: b\n  run: x', after: 'name: a' }],
  ['before a closer', 'a.js', 'f({\n  a: {\n    b: 1,\n  },\n«  b: 2,\n»})\n', { insert: 'b: 2,', before: '})' }],
  ['an own indentation', 'a.txt', '  a\n«\tb\n»', { insert: '\tb', after: 'a' }],
  ['a block', 'a.conf', 's {\n‹  l /a {\n    x;\n  }\n›  l /a/b {\n  }\n}\n', { removeLine: 'l /a' }],
  ['an item of two lines', 'a.md', '- a\n‹- b\n  more\n›- c\n', { removeLine: 'b' }],
  ['the last of a command', 'Dockerfile', 'RUN add \\\n  curl‹ \\\n  jq›\nCMD d\n', { removeLine: 'jq' }],
  ['a comment', 'a.js', '‹// TODO a\n›  b\n', { removeLine: '// TODO' }],
  ['an enum with members', 'A.java', 'enum A {\n  X(1)‹;›«,\n  Y(2);»\n\n  int v;\n}\n', { insert: 'Y(2)', under: 'enum A' }],
  ['after its last constant', 'A.java', 'enum A {\n  W,\n  X‹;›«,\n  Y;»\n  int v;\n}\n', { insert: 'Y,', after: 'X' }],
  ['among its constants', 'A.java', 'enum A {\n«  W,\n»  X;\n  int v;\n}\n', { insert: 'W', under: 'enum', at: 'sorted' }],
  ['a list in one line', 'a.toml', 'x = { v = "[", f = ["a,", «"b", »"c"] }\n', { insert: '"b"', under: 'f =', at: 'sorted' }],
  ['an empty one', 'a.py', 'ALL = [«"a"»]\n', { insert: '"a",', under: 'ALL' }],
  ['an import', 'a.ts', "import { a«, b» } from './u'\n", { insert: 'b', under: "'./u'" }],
  ['out of one', 'a.toml', 'f = ["a"‹, "b"›]\n', { remove: '"b"', under: 'f =' }],
  ['text in one line', 'a.toml', 'a = { v = "1" }\nb = { v = "‹1›«2»" }\n', { replace: '1', with: '2', under: 'b =' }],
  ['a heading after a heading', 'a.md', '## Next\n«\n## 1.1\n»\n- a\n', { insert: '## 1.1', after: '## Next' }],
  ['an item after a heading', 'a.md', '## Next\n\n«- b\n»- a\n', { insert: '- b', after: '## Next' }],
  ['a repeat that is meant', 'a.service', 'Env=a\n«Env=b\n»', { insert: 'Env=b', unique: false }],
]

const SAVED_AS: Record<string, (text: string) => string> = {
  plainly: (text) => text,
  'with a BOM and CRLF': (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
  'with CR alone': (text) => text.replaceAll('\n', '\r'),
  'with no last line end': (text) => text.replace(/\n$/, ''),
}

describe.each(Object.entries(SAVED_AS))('in a file saved %s', (_, save) => {
  test.each(CASES)('%s', (_name, path, marked, edit) => {
    const before = marked.replace(/«[^»]*»|[‹›]/g, '')
    const after = marked.replace(/‹[^›]*›|[«»]/g, '')
    expect(applyEdits(path, save(before), [edit])).toBe(save(after))
    if ('insert' in edit && edit.unique !== false) {
      expect(() => applyEdits(path, save(after), [edit])).toThrow('is already there')
    }
  })
})

test('each line of a file with mixed line ends keeps its own', () => {
  const edits = [{ replace: 'b\nc', with: 'B' }, { insert: 'x', after: 'a' }, { removeLine: 'e' }]
  expect(applyEdits('a.txt', 'a\r\nb\r\nc\nd\r\ne\nf\r\n', edits)).toBe('a\r\nx\r\nB\nd\r\nf\r\n')
})

test('create makes a file that later edits see, and only a new one', () => {
  expect(applyEdits('a', undefined, [{ create: 'a\n' }, { insert: 'b' }])).toBe('a\nb\n')
  expect(() => applyEdits('a', '', [{ create: 'a' }])).toThrow('a, edit 1 (create): The file is already there.')
  expect(() => applyEdits('a', undefined, [{ insert: 'b' }])).toThrow('There is no file a.')
})

// prettier-ignore
test.each<[string, string, Edit, string]>([
  ['a.js', 'a\n', { replace: 'b', with: '' }, 'a.js, edit 1 (replace "b"): "b" is not there.'],
  ['a.js', 'a\nb a\n', { remove: 'a' }, '"a" is there 2 times (lines 1, 2).'],
  ['a.js', 'ab\n', { remove: 'a', word: true }, 'except inside longer words'],
  ['a.js', 'a\n', { replace: '', with: 'b', all: true }, 'is empty'],
  ['a.js', 'a\n', { removeLine: ' ', all: true }, 'is empty'],
  ['.env', 'ADMIN_PORT=1\n', { replaceLine: 'PORT=', with: '' }, 'No line holds "PORT=".'],
  ['.env', 'export PORT=1\n', { insert: 'PORT=2' }, '"PORT" is already there, on line 1.'],
  ['a.md', '| 1 | Gone |\n', { insert: '| 2 | Gone |', unique: 'Gone' }, '"Gone" is already there, on line 1.'],
  ['a.md', CHANGELOG(''), { insert: '- a', under: '### Fixed' }, '2 lines hold "### Fixed" (lines 9, 13).'],
  ['a.md', CHANGELOG(''), { insert: '- a', under: ['## 0.3.0', '### Added'] }, 'No line under "## 0.3.0" holds "### Added".'],
  ['a.md', CHANGELOG('\n- b\n'), { insert: '- a', under: '## Unreleased' }, 'There are 2 lists under "## Unreleased"'],
  ['CODEOWNERS', '/api/v2/ @a\n', { replaceLine: '/api/', with: '' }, 'No line holds "/api/".'],
  ['CODEOWNERS', '/api/ @a\n', { insert: '/api/ @b' }, '"/api/" is already there'],
  ['a.txt', 'flask>=2\n', { insert: 'flask==3' }, '"flask" is already there'],
  ['a.js', '// Uses foo.\n', { removeLine: 'foo' }, 'except in a comment'],
  ['a.toml', 'f = ["a", "b"]\n', { removeLine: '"b"', under: 'f =' }, 'Nothing is under line 1'],
  ['a.js', 'x = 1\ny()\n', { insert: '2', under: 'x =' }, 'Nothing is under line 1'],
  ['a.js', 'a\n', { insert: 'b', among: 'import' }, 'No line starts with "import".'],
  ['a.json', '{\n"a": 1,\n"b": 2\n}\n', { removeLine: '"b"' }, 'no longer valid JSON'],
  ['a.yml', 'a: b\n', { replace: 'b', with: 'c: d' }, 'no longer valid YAML'],
  ['a.toml', 'a = "b"\n', { replace: 'b', with: '"' }, 'no longer valid TOML'],
])('%s holding %j refuses %j', (path, text, edit, message) => {
  expect(() => applyEdits(path, text, [edit])).toThrow(message)
})
