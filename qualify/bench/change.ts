import { applyEdits, type Edit } from '../../packages/workflow/src/language/change/index.ts'
import { heading, row } from './report.ts'

const MEGABYTES = [1, 10]

/** Numbered parts, as many as make up the size. */
function repeat(part: (number: string) => string, megabytes: number): string {
  const count = Math.round((megabytes * 1e6) / part('0000000').length)
  return Array.from({ length: count }, (_, index) => part(String(index).padStart(7, '0'))).join('')
}

const FILES = {
  'a.env': (size: number) => repeat((n) => `KEY_${n}=some value of ordinary length\r\n`, size),
  'a.txt': (size: number) => repeat((n) => `word ${n} `, size),
  'a.md': (size: number) => repeat((n) => `## v${n}\n\n### Fixed\n\n- Something was wrong\n\n`, size),
  'a.json': (size: number) => `{\n${repeat((n) => `  "k${n}": "some value of ordinary length",\n`, size)}  "z": 1\n}\n`,
  'a.yaml': (size: number) => repeat((n) => `k${n}:\n  name: some value of ordinary length\n  list:\n    - a\n`, size),
}

const CASES: [label: string, path: keyof typeof FILES, edit: Edit][] = [
  ['replace once', 'a.env', { replace: 'KEY_0010000', with: 'A' }],
  ['replace a word on every line', 'a.env', { replace: 'value', with: 'x', all: true, word: true }],
  ['remove all, in one long line', 'a.txt', { remove: 'word', all: true }],
  ['insert in sorted order', 'a.env', { insert: 'KEY_0010000a=1', at: 'sorted' }],
  ['insert under two headings', 'a.md', { insert: '- New', under: ['## v0010000', '### Fixed'] }],
  ['a new JSON key in sorted order', 'a.json', { set: 'k0010000a', value: 1, new: true, at: 'sorted' }],
  ['set in YAML', 'a.yaml', { set: 'k0010000.name', value: 1 }],
]

heading("An edit's CPU milliseconds, by the file's megabytes")
row('', ...MEGABYTES.map(String))
for (const [label, path, edit] of CASES) {
  const times = MEGABYTES.map(FILES[path]).map((text) => {
    const began = process.cpuUsage()
    applyEdits(path, text, [edit])
    const { user, system } = process.cpuUsage(began)
    return (user + system) / 1000
  })
  row(label, ...times)
}
