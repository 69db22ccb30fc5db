import { execFileSync } from 'node:child_process'
import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { adoptWorkflow, hasChanged } from './adoption.ts'
import type { ChangedWorkflow } from './crystra.ts'
import { createWorkflowFile } from './new-workflow.ts'
import { Bench } from './testing.ts'

const FILE = '.crystra/workflows/main.yaml'

/** A repository on the branch "feature", which adds an adopted workflow to the branch "trunk". */
function adopted(isCommitted = true) {
  const bench = new Bench({ main: 'match: [tidy up]\nsteps: [{ tool: t }]\n' })
  const { crystra, catalog, root } = bench
  const git = (line: string) =>
    execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@b.c', ...line.split(' ')], {
      cwd: root,
      stdio: 'pipe',
    })
  const setUp = ['init -b trunk', 'commit --allow-empty -m start', 'switch -c feature']
  for (const line of isCommitted ? [...setUp, `add ${FILE}`, 'commit -m add'] : setUp) git(line)
  adoptWorkflow(crystra, root, bench.manifest())
  const text = readFileSync(join(root, FILE), 'utf8')
  const actions = {
    delete: () => rmSync(join(root, FILE)),
    copy: () => bench.write(FILE, text),
    learn: () => createWorkflowFile(crystra, catalog, 'main', text),
    list: () => crystra.list(catalog),
    chat: () => crystra.match(catalog, 'hello'),
  }
  return async (script: string) => {
    for (const line of script.split(', ')) await (actions[line] ?? (() => git(line)))()
    return [crystra.list(catalog)[0].state, (await crystra.match(catalog, 'tidy up')) !== undefined]
  }
}

test.each([
  ['delete, learn', false],
  ['delete, learn', true],
  ['delete, list, copy', false],
  ['delete, chat, copy', true],
  [`delete, list, restore ${FILE}`, true],
  [`rm ${FILE}, commit -m gone, list, revert --no-edit HEAD`, true],
  ['switch trunk, list, copy', true],
  ['switch trunk, learn', true],
])('a workflow is no longer adopted after: %s (committed: %s)', async (script, isCommitted) => {
  expect(await adopted(isCommitted)(script)).toEqual(['not adopted', false])
})

test.each([
  'switch trunk, list, chat, switch feature',
  'switch trunk, list, merge --squash feature, commit -m merged',
  `switch -c without, rm ${FILE}, commit -m gone, list, switch feature`,
])('a workflow is still adopted after: %s', async (script) => {
  expect(await adopted()(script)).toEqual(['adopted', true])
})

test('a changed workflow is reported for the messages that its adopted version would have answered', async () => {
  const bench = new Bench({ main: 'match: [tidy up]\nsteps: [{ tool: t }]\n' })
  const { crystra, catalog, root } = bench
  adoptWorkflow(crystra, root, bench.manifest())
  const text = readFileSync(join(root, FILE), 'utf8')
  const told: ChangedWorkflow[] = []
  const say = (message: string) => crystra.match(catalog, message, (workflow) => told.push(workflow))

  bench.write(FILE, text.replace('tidy up', 'sweep'))
  for (const message of ['sweep', 'tidy up?', 'hello']) expect(await say(message)).toBeUndefined()
  expect(told).toEqual([])

  for (const edited of [`${text}reply: Done.`, `${text}reply: [`, `${text}reply: [[`]) {
    bench.write(FILE, edited)
    expect([await say('tidy up'), hasChanged(crystra, catalog, 'main')]).toEqual([undefined, true])
  }
  expect(told.map(({ name }) => name)).toEqual(['main', 'main', 'main'])
  expect(new Set(told.map(({ digest }) => digest)).size).toBe(3)

  bench.write(FILE, text)
  expect(await say('tidy up')).toBeDefined()
  expect([told.length, hasChanged(crystra, catalog, 'main')]).toEqual([3, false])
})
