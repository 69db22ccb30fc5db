import { existsSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { steps } from '@crystra/workflow/engine/testing'
import { Bench } from '../testing.ts'
import { journalOf } from '../../store/open.ts'

const ONE = steps('{ id: a, tool: t }')

describe('the catalog', () => {
  const clean = 'name: main\nsteps:\n  - run: |\n      echo one\n      echo two\n'

  test.each([
    ['a BOM', 'yaml', `\uFEFF${clean}`],
    ['CRLF', 'yaml', clean.replaceAll('\n', '\r\n')],
    ['.yml', 'yml', clean],
  ])('reads a file with %s as the clean one', (_, extension, text) => {
    const [plain, other] = [new Bench(), new Bench()]
    plain.write('.crystra/workflows/main.yaml', clean)
    other.write(`.crystra/workflows/main.${extension}`, text)
    expect(other.manifest()).toEqual(plain.manifest())
  })

  test('lists each broken file beside the others, and leaves no store behind', () => {
    const bench = new Bench({ good: ONE, syntax: 'steps: [', twin: ONE, circle: steps('{ workflow: circle }') })
    bench.write('.crystra/workflows/twin.yml', `name: twin\n${ONE}`)
    bench.write('.crystra/workflows/misnamed.yaml', `name: other\n${ONE}`)
    bench.write('.crystra/workflows/utf16.yaml', Buffer.from(`name: utf16\n${ONE}`, 'utf16le'))
    bench.write('.crystra/workflows/folder.yaml/file', '')
    bench.write('.crystra/workflows/huge.yaml', '#'.repeat(2 ** 20 + 1))
    const listed = bench.crystra
      .list(bench.catalog)
      .map((entry) => [entry.name, 'error' in entry ? entry.error : entry.state])
    expect(Object.fromEntries(listed)).toEqual({
      circle: expect.stringContaining('circle → circle'),
      folder: expect.stringContaining('not a file'),
      good: 'not adopted',
      huge: expect.stringContaining('over 1 MiB'),
      misnamed: expect.stringContaining("differs from the file's name"),
      syntax: expect.stringMatching(/syntax.yaml:\d+:\d+/),
      twin: expect.stringContaining('same name'),
      utf16: expect.stringContaining('not UTF-8'),
    })
    expect(existsSync(bench.crystra.folder)).toBe(false)
  })

  test("a file in the place of the workspace's folder does not hide the user's workflows", () => {
    const bench = new Bench()
    bench.write('.crystra/workflows', '')
    bench.write('home/crystra/workflows/mine.yaml', `name: mine\n${ONE}`)
    expect(bench.catalog.names()).toEqual(['mine'])
  })

  test("the workspace's workflow wins, except as the callee of one of the user's", () => {
    const bench = new Bench({ child: steps('{ id: theirs, set: 1 }') })
    bench.write('home/crystra/workflows/child.yaml', `name: child\n${steps('{ id: mine, set: 1 }')}`)
    bench.write('home/crystra/workflows/main.yaml', `name: main\n${steps('{ workflow: child }')}`)
    expect(bench.manifest('child').sources.child).toContain('theirs')
    expect(bench.manifest().sources.child).toContain('mine')
  })

  test.each([
    [steps('{ workflow: chid }'), 'There is no workflow "chid"'],
    [steps('{ workflow: child, with: { n: 1 } }'), '"child" has no input "n"'],
    [steps('{ agent: { prompt: Hi, role: writer } }'), 'The role "writer" is not bound'],
    [`resources: [gone.sh]\n${ONE}`, 'Cannot read "gone.sh"'],
  ])('refuses %s', (main, why) => {
    expect(() => new Bench({ main, child: ONE }).manifest()).toThrow(why)
  })
})

describe('adoption', () => {
  const MAIN = `match: ['ship {tag}']\ninputs: { tag: { type: string } }\n${steps('{ workflow: child }')}`
  const CHILD = `resources: [ship.sh]\n${steps('{ agent: { prompt: Hi, role: writer } }')}`
  const ROLES = 'writer: { provider: p, model: m }\n'

  function adopted(): Bench {
    const bench = new Bench({ main: MAIN, child: CHILD })
    bench.write('ship.sh', 'echo')
    bench.write('.crystra/roles.yaml', ROLES)
    journalOf(bench.crystra).adoptions.adopt(bench.root, bench.manifest(), 'ann')
    return bench
  }

  test.each([
    ['.crystra/workflows/main.yaml', `name: main\n${MAIN}# edited`, 'changed'],
    ['.crystra/workflows/child.yaml', `name: child\n${CHILD}# edited`, 'changed'],
    ['ship.sh', 'rm', 'changed'],
    ['.crystra/roles.yaml', ROLES.replace('m }', 'other }'), 'changed'],
    ['.crystra/roles.yaml', `${ROLES}unused: { provider: p, model: m }`, 'adopted'],
    ['home/crystra/roles.yaml', ROLES.replace('m }', 'other }'), 'adopted'],
  ])('after a change to %s (%#)', async (path, text, state) => {
    const bench = adopted()
    bench.write(path, text)
    expect(bench.crystra.adoptionOf(bench.catalog, bench.manifest())).toBe(state)
    const job = await bench.crystra.match(bench.catalog, 'ship v1')
    expect(job?.inputs).toEqual(state === 'adopted' ? { tag: 'v1' } : undefined)
  })

  test('covers one workspace', () => {
    const bench = adopted()
    expect(bench.crystra.adoptionOf(bench.crystra.catalog(bench.home), bench.manifest())).toBe('not adopted')
  })

  test.each<[string, (bench: Bench) => void]>([
    ['has a twin', (bench) => bench.write('.crystra/workflows/main.yml', '')],
    ['is broken', (bench) => bench.save('main', 'steps: [')],
    ['is revoked elsewhere', (bench) => journalOf(bench.anotherProcess()).adoptions.revoke(bench.root, 'main')],
    [
      'has a rival',
      (bench) => {
        bench.save('rival', MAIN)
        journalOf(bench.crystra).adoptions.adopt(bench.root, bench.manifest('rival'), 'ann')
      },
    ],
  ])('a message goes to the model when its workflow %s', async (_, change) => {
    const bench = adopted()
    expect(await bench.crystra.match(bench.catalog, 'ship v1')).toBeDefined()
    change(bench)
    expect(await bench.crystra.match(bench.catalog, 'ship v1')).not.toBeTypeOf('object')
  })
})
