import { readFileSync, renameSync, rmSync, symlinkSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { done, inTurn, steps } from '@crystra/workflow/engine/testing'
import { WORKFLOW_SCHEMA } from '@crystra/workflow/language/schema'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { NO_PROFILE } from '../../runs/driver/origin.ts'
import { titleLine } from './format.ts'
import { Desk } from './testing.ts'

const RELEASE = `inputs: { tag: { type: string }, count: { type: integer, default: 1 } }\n${steps('{ id: a, tool: write }')}`

describe('inputs by position', () => {
  test.each([
    [['v3'], { tag: 'v3', count: 1 }],
    [['007', '2'], { tag: '007', count: 2 }],
    [['-i', 'count=5', 'a=b'], { tag: 'a=b', count: 5 }],
    [['--', '--json', '-4'], { tag: '--json', count: -4 }],
    [[''], { tag: '', count: 1 }],
  ])('%j', async (words, inputs) => {
    const desk = new Desk({ release: RELEASE })
    expect((await desk.json('run', 'release', ...words)).inputs).toEqual(inputs)
  })

  test.each([
    [['a', '1', 'b'], 'release takes 2 inputs (tag, count), but got 3 values'],
    [['a', '-i', 'tag=b'], 'The input "tag" is given twice'],
    [['tag=v3'], 'put -i before it'],
    [['-x'], 'goes after "--"'],
    [['v3', '--profile', 'a', '--profile', 'b'], '--profile takes one value'],
  ])('%j is refused', async (words, message) => {
    const desk = new Desk({ release: RELEASE })
    expect(await desk.type('run', 'release', ...words)).toEqual({ code: 2, text: expect.stringContaining(message) })
    expect(desk.ran).toEqual([])
  })
})

test('a comment with no quotes is refused with its cure', async () => {
  const result = await new Desk({}).type('approve', 'r1', '-m', 'looks', 'good')
  expect(result).toEqual({ code: 2, text: expect.stringContaining('Quote a value that has spaces') })
})

describe('rerun', () => {
  test('runs the file as it is now with the earlier inputs, and fits them to it', async () => {
    const desk = new Desk({ release: RELEASE })
    const { id } = await desk.json('run', 'release', 'v3', '2')
    expect((await desk.json('rerun', id, '-i', 'count=9')).inputs).toEqual({ tag: 'v3', count: 9 })

    desk.save('release', 'inputs: { tag: {}, to: {} }\nsteps: [{ set: 1 }]\nreply: ${{ inputs.tag }} ${{ inputs.to }}')
    expect((await desk.type('rerun', id)).text).toMatch(/"to" is required[^]*-i key=value/)
    expect((await desk.type('rerun', id, '-i', 'to=npm')).text).toMatch(/no longer has the input "count"[^]*v3 npm/)
  })

  test('keeps the file, the workspace and the profile, but never --no-host', async () => {
    const desk = new Desk({ release: 'steps: [{ fail: The wrong one. }]' })
    desk.write('drafts/mine.yaml', `name: release\n${RELEASE}`)
    const { id } = await desk.json('run', 'drafts/mine.yaml', 'v3')
    desk.front.catalog = desk.crystra.catalog(join(desk.root, 'drafts'))
    const again = await desk.json('rerun', id)
    expect(await desk.json('rerun', again.id)).toMatchObject({ status: 'succeeded', workspace: desk.root })
    expect(desk.profiles).toEqual([undefined, 'web', 'web'])

    desk.host.profile = NO_PROFILE
    const bare = await desk.json('rerun', id)
    expect((await desk.type('rerun', bare.id)).text).toContain('--no-host, which is not carried over')
    expect(desk.profiles.at(-1)).toBeUndefined()
  })

  test('takes a secret in an input from the environment, and neither shows nor stores it', async () => {
    vi.stubEnv('API_KEY', 'first-secret-value')
    onTestFinished(() => void vi.unstubAllEnvs())
    const body = `inputs: { url: {} }\n${steps('{ tool: write, with: { v: "${{ inputs.url }}" } }')}`
    const desk = new Desk({ main: `secrets: [API_KEY]\n${body}` })
    const { id } = await desk.json('run', 'main', 'x?k=first-secret-value')
    vi.stubEnv('API_KEY', 'second-secret-value')
    await desk.type('rerun', id)
    expect(desk.calls[1].request).toMatchObject({ args: { v: 'x?k=second-secret-value' } })
    expect((await desk.type('rerun', id, '--dry-run')).text + desk.storedText()).not.toContain('secret-value')

    desk.save('main', body)
    expect((await desk.type('rerun', id)).text).toContain('would be stored in the clear')
  })

  test("repeats a task's revision, and says that a pruned run has no inputs", async () => {
    const desk = new Desk({ release: RELEASE })
    const plan = steps('{ id: a, workflow: release, with: { tag: "${{ inputs.tag }}" } }')
    desk.write('task.yaml', `name: ship\ngoal: Ship it\ninputs: { tag: {} }\n${plan}`)
    expect(await desk.type('task', 'draft', 'task.yaml')).toMatchObject({ code: 0 })
    expect(await desk.type('task', 'confirm', 'ship', '--revision', '1')).toMatchObject({ code: 0 })
    const { id, task } = await desk.json('task', 'run', 'ship', '-i', 'tag=v3')
    expect(await desk.json('rerun', id)).toMatchObject({ status: 'succeeded', task, inputs: { tag: 'v3' } })
    await desk.type('prune', '--older-than', '1ms')
    expect((await desk.type('rerun', id)).text).toContain('was pruned, so its inputs are gone')
  })

  test('is named by a resume whose file has changed, whether that goes on or not', async () => {
    const main = steps('{ id: look, tool: read }', '{ require: steps.look, message: Stale. }')
    const desk = new Desk({ main }, { look: inTurn(done(false), done(true)) })
    const { id } = await desk.json('run', 'main')
    expect((await desk.type('status', id)).text).toContain(`crystra resume ${id} --retry look`)
    expect((await desk.type('resume', id)).text).not.toContain('has changed')
    desk.save('main', `${main}reply: New.`)
    const change = new RegExp(`main has changed since.*crystra rerun ${id}`)
    expect((await desk.type('status', id)).text).toMatch(change)
    expect(await desk.type('resume', id)).toEqual({ code: 2, text: expect.stringMatching(change) })
    expect(await desk.type('resume', id, '--retry', 'look')).toEqual({ code: 0, text: expect.stringMatching(change) })
  })
})

test("a step's name is shown wherever the step is", async () => {
  const main = steps('{ id: g, foreach: [1], steps: [{ id: b, name: Build "it", run: x }] }', '{ workflow: child }')
  const desk = new Desk({ main, child: steps('{ name: Tree is clean, require: true, message: No }') })
  const { id } = await desk.json('run', 'main')
  expect((await desk.type('status', id)).text).toMatch(/✓ Build "it" \(g\[0]\.b\)[^]*✓ Tree is clean/)
  expect((await desk.type('run', 'main', '--dry-run')).text).toContain('Build "it" (g[0].b)  (write)')
  expect((await desk.type('graph', 'main')).text).toContain('"Build #34;it#34;<br/>')
})

test('a new workflow names a schema that is beside it in the workspace', async () => {
  const desk = new Desk()
  const folder = join(desk.root, '.crystra/workflows')
  const schemaOf = (name: string): string =>
    resolve(folder, /^# yaml-language-server: \$schema=(\..*)/.exec(readFileSync(join(folder, name), 'utf8'))[1])
  await desk.type('new', 'greet')
  const path = schemaOf('greet.yaml')
  expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual(JSON.parse(JSON.stringify(WORKFLOW_SCHEMA)))

  desk.write('.crystra/workflow.schema.json', '{"title": "Crystra workflow"}')
  expect((await desk.type('new', '--from', 'commit')).text).toContain('Updated .crystra/workflow.schema.json')
  expect(schemaOf('commit.yaml')).toBe(path)
  expect((await desk.type('validate')).code).toBe(0)

  desk.write('.crystra/workflow.schema.json', '{"title": "Crystra workflow"}')
  renameSync(path, join(desk.root, 'elsewhere.json'))
  symlinkSync('../elsewhere.json', path)
  expect((await desk.type('new', 'other')).text).toContain('stays as it is')
  rmSync(path)
  expect(readFileSync(join(desk.root, 'elsewhere.json'), 'utf8')).toBe('{"title": "Crystra workflow"}')
})

test("a script's lines stay apart in its step's line", () => {
  expect(titleLine('cd build\n\n  rm -r old\n')).toBe('cd build ↵ rm -r old')
})
