import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Context } from '@deepseek-ai/cordis'
import { expect, test } from 'vitest'
import { checkSeams } from './check-seams.ts'
import { SEAMS } from './seams.ts'

const root = join(import.meta.dirname, '../../../..')
const read = (path) => readFileSync(join(root, path), 'utf8')
const sourceOf = (pattern) =>
  globSync(pattern, { cwd: root, exclude: (path) => path.endsWith('.test.ts') })
    .map(read)
    .join('\n')
const namesIn = (text, pattern) => [
  ...new Set([...text.matchAll(pattern)].flatMap(([, list]) => list.match(/[\w/.-]+/g))),
]

const names = Object.keys(SEAMS)
const words = names.flatMap((name) => name.split(/,? /))
const hostCode = sourceOf('packages/!(ui-core)/src/dsh/**/*.ts')

test('the table has every service and event of the host that the plugins use', () => {
  const services = namesIn(hostCode, /(?:ctx\s*\.get|\.inject)\((\['[^\]]*\]|'\w+')/g)
  const owners = [...words.map((word) => word.split('.')[0]), 'sessionCoordinator', 'crystraTemporal', 'runtimeKit']
  expect(services.filter((service) => !owners.includes(service))).toEqual([])
  const events = namesIn(hostCode, /\.(?:on|once)\(\s*'((?!crystra)[\w-]+\/[^']*)'/g)
  expect(events.length).toBeGreaterThan(10)
  expect(events.filter((event) => !words.includes(event))).toEqual([])
})

test('each layer in the table is added in exactly one place', () => {
  const added = [...hostCode.matchAll(/\bwrap(?:Class|ForGood)?\(\s*\w+,[^']*'([^']+)',\s*'([^']+)'/g)].map(
    ([, ...both]) => both,
  )
  const listed = Object.entries(SEAMS).flatMap(([name, { layers }]) => layers.map((layer) => [name, layer]))
  expect(added.toSorted()).toEqual(listed.toSorted())
})

test('the browser probes the seams that the table lists for the page, and every primitive that it imports', () => {
  const needs = read('packages/ui-core/src/dsh/needs.ts')
  const listed = names.filter((name) => name.startsWith('page ')).flatMap((name) => name.match(/\w+\.[\w.]+/g) ?? [])
  expect(namesIn(needs, /METHODS = \[([^\]]*)\]/g)).toEqual(listed)
  const imported = namesIn(
    sourceOf('packages/ui-core/src/*.ts*'),
    /\{([^}]*)\} from '@deepseek-ai\/dsh-client-ui-prim/g,
  )
  expect(namesIn(needs, /\[\] = \[([^\]]*)\]/g).toSorted()).toEqual(imported.toSorted())
})

test('a service that the profile leaves out is no fault, but one that has changed or been renamed is', async () => {
  async function reportWith(services, only) {
    const ctx = new Context()
    for (const [name, service] of Object.entries(services)) ctx.provide(name, service)
    return checkSeams(ctx, 'runtime-kit', { only })
  }
  expect(await reportWith({}, 'sandbox')).toEqual({ found: [], broken: [], absent: ['sandbox'] })
  for (const services of [
    { sandbox: {} },
    { sandbox: { async confine() {} } },
    { shell: { sandboxMode: 'read-only' } },
  ])
    expect((await reportWith(services, 'sandbox')).broken).toEqual(['sandbox.confine'])
  expect((await reportWith({}, 'tools')).broken).toContain('tools.guard')
})

test('docs/reference/seams.md lists the table. To rewrite its list, run this test with --update', async () => {
  const rows = Object.entries(SEAMS).map(([name, { neededBy, purpose, probe, layers }]) => {
    const plugins = neededBy.length === 5 ? 'all' : neededBy.map((plugin) => plugin.replace('crystra-', '')).join(', ')
    const when = name.startsWith('agent.') ? 'With the first agent' : 'At start'
    const checked = probe ? when : name.startsWith('page ') ? 'In the page' : 'No'
    return `| \`${name}\` | ${plugins} | ${purpose} | ${checked} | ${layers.join(', ')} |\n`
  })
  const [prose] = read('docs/reference/seams.md').split(/(?<=\|---\|---\|---\|---\|---\|\n)/)
  await expect(prose + rows.join('')).toMatchFileSnapshot(join(root, 'docs/reference/seams.md'))
})
