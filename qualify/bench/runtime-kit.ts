import { append } from '../../packages/runtime-kit/src/store/audit-chain.ts'
import { type Filter, latestRows } from '../../packages/runtime-kit/src/store/audit-queries.ts'
import { entryOf } from '../../packages/runtime-kit/src/store/audit-row.ts'
import { openStore } from '../../packages/runtime-kit/src/store/open.ts'
import { call, createRig, requestsOf, type Rig, seededRandom } from '../rig/index.ts'
import { timeCalls } from './timed-calls.ts'
import { heading, millisecondsOf, row, target } from './report.ts'

const FILE = Array.from({ length: 600 }, (_, line) => `export const value${line} = ${line}`.padEnd(49, ' ')).join('\n')

/** The model reads the file to its end, a page at a time, and then edits it. */
async function readAndEdit(rig: Rig): Promise<[requests: number, kilobytes: number]> {
  rig.model.reset()
  rig.model.script(({ body }) => {
    const { role, content = '' } = body.messages.at(-1) ?? {}
    const offset = role === 'tool' ? Number(/offset=(\d+)/.exec(content)?.[1]) : 1
    if (offset) return { toolCalls: [call('read', { file_path: 'a.js', offset })] }
    const edit = call('edit', { file_path: 'a.js', old_string: 'value599', new_string: 'last' })
    return content.includes('End of file') ? { toolCalls: [edit] } : { text: 'Done.' }
  })
  await rig.workspace({ 'a.js': FILE }).headless('rename the last value')
  const requests = requestsOf(rig)
  return [requests.length, Buffer.byteLength(JSON.stringify(requests)) / 1000]
}

const stock = await createRig({ profiles: ['web'], packages: [] })
const rig = await createRig({ profiles: ['headless', 'web'], packages: ['crystra-runtime-kit'] })
try {
  heading('A read of a small file, through the pipeline')
  const [bare = NaN, governed = NaN] = await timeCalls([stock, rig], call('read', { file_path: 'a.txt' }), 500)
  row('stock and with the kit, ms', bare, governed)
  target('added, ms', governed - bare, 'at most', 1)

  heading('Reading and editing a file of 30 KB')
  row('', 'requests', 'KB sent')
  row('stock', ...(await readAndEdit(stock)))
  row('with the kit', ...(await readAndEdit(rig)))

  heading('Queries over a million audit rows')
  const store = openStore(rig.workspace().dir)
  const random = seededRandom(1)
  const start = Date.now() - 1e9
  for (let batch = 0; batch < 100; batch++) {
    const entries = Array.from({ length: 10_000 }, (_, index) => {
      const isRead = random(2) === 0
      return entryOf({
        at: start + (batch * 10_000 + index) * 1000,
        session: `session-${batch}`,
        tool: isRead ? 'read' : `tool${random(30)}`,
        action: isRead ? 'read' : 'write',
        result: random(5000) === 0 ? 'denied' : 'ok',
        detail: 'some/path/of/a/file.ts'.repeat(4),
      })
    })
    append(store, entries)
  }
  const filters: Filter[] = [
    {},
    { result: 'denied' },
    { tool: 'read', action: 'write' },
    { tool: 'tool7', since: start + 5e8 },
    { session: 'session-3', result: 'denied' },
  ]
  for (const filter of filters)
    target(
      `by ${Object.keys(filter).join(', ') || 'nothing'}, ms`,
      await millisecondsOf(() => latestRows(store, filter, 50)),
      'at most',
      100,
    )
  store.close()
} finally {
  await Promise.all([stock.close(), rig.close()])
}
