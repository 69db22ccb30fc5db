import { createClusterRig, hasTemporal, startCluster } from '../rig/cluster.ts'
import { workflows } from '../rig/index.ts'
import { heading, row, target } from './report.ts'

const [ITEMS, SLOTS] = [96, 4]

heading(
  hasTemporal
    ? `A foreach of ${ITEMS} one-second waits, on workers of ${SLOTS} slots`
    : 'Temporal: not run, since there is no server',
)
if (hasTemporal) {
  const rig = await createClusterRig()
  try {
    const cluster = await startCluster(rig)
    cluster.choose()
    const items = JSON.stringify(Array.from({ length: ITEMS }, () => 0))
    const project = rig.workspace(
      workflows({
        waits: `steps: [{ foreach: ${items}, concurrency: 32, anywhere: true, effect: read, run: sleep 1 }]`,
      }),
      'shop',
    )
    const session = await (await rig.web()).session(project)
    const rates: number[] = []
    for (const more of [1, 1, 2]) {
      for (let count = 0; count < more; count++)
        await cluster.worker(rig.workspace({}, 'shop'), ['--concurrency', String(SLOTS)])
      const began = performance.now()
      const { text } = await session.command('/crystra run waits --json')
      if (!text.includes('"error": null')) throw new Error(text)
      rates.push((1000 * ITEMS) / (performance.now() - began))
    }
    row('steps a second on 1, 2 and 4 workers', ...rates)
    target('four, in times one', (rates[2] ?? NaN) / (rates[0] ?? NaN), 'at least', 3)
  } finally {
    await rig.close()
  }
}
