import { edit, folder, look, read, run, write } from '../folder.ts'
import { get, put } from '../world.ts'

const NAMES = ['cache', 'parser', 'router', 'queue', 'session', 'logger', 'upload', 'search']
const FIXES = [
  'Fix a crash on empty input',
  "Don't retry twice",
  'Add dark mode',
  'Speed up start',
  'Drop Node 18',
  'Keep $HOME as typed',
]

export const repository = [
  folder('release-patch', (s) => {
    const [series, patch] = [`${s.int(0, 4)}.${s.int(0, 12)}`, s.own([3, 9, 0, 14, 6, 1, 19, 7])]
    const [old, next] = [`${series}.${patch}`, `${series}.${patch + 1}`]
    const manifest = (version: string) => `{\n  "name": "lantern",\n  "version": "${version}"\n}\n`
    const commit = `Release ${next} package.json`
    return {
      say: ['Bump the patch version, commit and tag it', '升一个补丁版本，提交并打标签'],
      files: { 'package.json': manifest(old) },
      steps: [
        read('package.json'),
        edit('package.json', `"version": "${old}"`, `"version": "${next}"`),
        run(`git commit -qam "Release ${next}" && git tag v${next}`),
      ],
      after: { 'package.json': manifest(next), 'refs/heads/main': commit, [`refs/tags/v${next}`]: commit },
    }
  }),
  folder('changelog-entry', (s) => {
    const [entry, head] = [s.own(FIXES), '## Unreleased\n']
    const [line, rest] = [`- ${entry} (${s.day(0)})\n`, `- Tidy the ${s.pick(NAMES)} (${s.day(-s.int(2, 20))})\n`]
    return {
      say: [`Add to the changelog: ${entry}`, `Put "${entry}" in the changelog`],
      files: { 'CHANGELOG.md': head + rest },
      steps: [read('CHANGELOG.md'), edit('CHANGELOG.md', head, head + line)],
      after: { 'CHANGELOG.md': head + line + rest },
    }
  }),
  folder('scaffold-module', (s) => {
    const [name, index] = [s.own(NAMES), `export * from './${s.pick(['base', 'util', 'types'])}.ts'\n`]
    const [source, line] = [
      `export class ${name[0]!.toUpperCase()}${name.slice(1)} {}\n`,
      `export * from './${name}.ts'`,
    ]
    return {
      say: [`Scaffold a module called ${name}`, `New module: ${name}`, `新建一个叫${name}的模块`],
      files: { 'src/index.ts': index },
      steps: s.shuffle([write(`src/${name}.ts`, source), run(`echo "${line}" >> src/index.ts`)]),
      after: { [`src/${name}.ts`]: source, 'src/index.ts': `${index}${line}\n` },
    }
  }),
  folder('archive-log', (s) => {
    const [name, text] = [s.own(NAMES), 'request served\n'.repeat(s.int(1, 60))]
    const [from, to] = [`logs/${name}.log`, `archive/${name}-${s.day(-1)}.log`]
    return {
      say: [`Archive the ${name} log under yesterday's date`],
      files: { [from]: text, 'logs/access.log': 'started\n' },
      steps: [look('ls logs'), run(`mkdir -p archive && mv ${from} ${to}`)],
      after: { [from]: null, [to]: text },
    }
  }),
  folder('rename-symbol', (s) => {
    const [old, next] = [
      `${s.own(NAMES)}Init`,
      s.pick(['start', 'create', 'open']) + s.pick(['Pool', 'Store', 'Client']),
    ]
    const paths = s.shuffle(NAMES).map((name) => `src/${name}.ts`)
    const users = paths.slice(0, s.int(1, 4)).sort()
    const source = (path: string, symbol: string) => `${symbol}('${path}')\n`.repeat(1 + (path.length % 2))
    const rename = (file_path: string) =>
      put('edit', { file_path, old_string: old, new_string: next, replace_all: true })
    return {
      say: [`Rename ${old} to ${next} everywhere in src`],
      files: Object.fromEntries(paths.map((path) => [path, source(path, users.includes(path) ? old : 'register')])),
      steps: [get('grep', { pattern: old, path: 'src' }), ...users.map(rename)],
      after: Object.fromEntries(users.map((path) => [path, source(path, next)])),
    }
  }),
]
