import { append } from '../../packages/runtime-kit/src/store/audit-chain.ts'
import { type Filter, latestRows } from '../../packages/runtime-kit/src/store/audit-queries.ts'
import { entryOf } from '../../packages/runtime-kit/src/store/audit-row.ts'
import { openStore } from '../../packages/runtime-kit/src/store/open.ts'
import { call, createRig, requestsOf, type Rig, seededRandom, type Workspace } from '../rig/index.ts'
import { copyOfRepository, SESSIONS } from './coding-sessions.ts'
import { fetchingAgent } from './fetching-agent.ts'
import { timeCalls } from './timed-calls.ts'
import { heading, millisecondsOf, row, target } from './report.ts'

type Cost = [requests: number, kilobytes: number]

async function costOf(rig: Rig, project: Workspace, name: string): Promise<Cost> {
  const start = project.git('rev-parse', 'HEAD')
  const missed: string[] = []
  const steps = SESSIONS[name]!(project)
  rig.model.reset()
  rig.model.script(fetchingAgent(steps, missed))
  const { stdout, stderr } = await project.headless(name)
  if (!stdout.includes('Done.')) throw new Error(`"${name}" did not finish:\n${stdout}${stderr}`)
  if (missed.length > 0) throw new Error(`In "${name}" the model never saw:\n${missed.join('\n')}`)
  project.git('reset', '--hard', start)
  project.git('clean', '-fd')
  const requests = requestsOf(rig)
  return [requests.length, Buffer.byteLength(JSON.stringify(requests)) / 1000]
}

async function compareSessions(stock: Rig, kit: Rig): Promise<void> {
  const [stockProject, kitProject] = [copyOfRepository(stock), copyOfRepository(kit)]
  let [stockTotal, kitTotal, longer] = [0, 0, 0]
  row('', 'stock', 'KB sent', 'the kit', 'KB sent')
  for (const name of Object.keys(SESSIONS)) {
    const [before, after] = await Promise.all([costOf(stock, stockProject, name), costOf(kit, kitProject, name)])
    row(name, ...before, ...after)
    stockTotal += before[1]
    kitTotal += after[1]
    if (after[0] > before[0]) longer++
  }
  target('sessions with more requests than stock', longer, 'at most', 0)
  target('fewer bytes in all, %', 100 * (1 - kitTotal / stockTotal), 'at least', 30)
}

const stock = await createRig({ profiles: ['headless', 'web'], packages: [] })
const rig = await createRig({ profiles: ['headless', 'web'], packages: ['crystra-runtime-kit'] })
try {
  heading('Coding sessions: requests, and what they sent')
  await compareSessions(stock, rig)

  heading('A read of a small file, through the pipeline')
  const [bare = NaN, governed = NaN] = await timeCalls([stock, rig], call('read', { file_path: 'a.txt' }), 500)
  row('stock and with the kit, ms', bare, governed)
  target('added, ms', governed - bare, 'at most', 1)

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
