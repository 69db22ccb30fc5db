import { resolveConfig } from '../../packages/runtime-kit/src/config/resolve.ts'
import { judgeCall } from '../../packages/runtime-kit/src/sandbox/judge.ts'
import { MaskFinder } from '../../packages/runtime-kit/src/sandbox/masks.ts'
import { policyOf } from '../../packages/runtime-kit/src/sandbox/policy.ts'
import { bash, createRig, writeSettings } from '../rig/index.ts'
import { EXAMPLE } from '../sandbox/example-settings.ts'
import { heading, median, millisecondsOf, row, target } from './report.ts'
import { timeCalls } from './timed-calls.ts'

async function typical(count: number, work: () => unknown): Promise<number> {
  const times: number[] = []
  for (let round = 0; round < count; round++) times.push(await millisecondsOf(work))
  return median(times)
}

const stock = await createRig({ profiles: ['web'], packages: [] })
const rig = await createRig({ profiles: ['web'], packages: ['crystra-runtime-kit'] })
try {
  heading('The sandbox, with a rule of each kind')
  writeSettings(rig, { 'runtime-kit': EXAMPLE })
  const [bare = NaN, confined = NaN] = await timeCalls([stock, rig], bash('true'), 30)
  row('a command, stock and confined, ms', bare, confined)
  target('added, ms', confined - bare, 'at most', 50)

  const { dir } = rig.workspace(
    Object.fromEntries(Array.from({ length: 50_000 }, (_, file) => [`d${file % 50}/e${file % 5000}/f${file}`, ''])),
  )
  const policy = policyOf(resolveConfig(EXAMPLE), [], rig.home, dir)
  const command = 'cd d1 && grep -rn "$(cat e1/f1)" e51 | sort > out.txt; env CI=1 npm test -- e1/f5001'
  target(
    'judging a long command line, ms',
    await typical(2000, () => judgeCall(policy, 'bash', { command }, false)),
    'at most',
    1,
  )
  target(
    'judging an edit, ms',
    await typical(2000, () => judgeCall(policy, 'edit', { file_path: 'd1/e1/f1' }, false)),
    'at most',
    1,
  )
  const finder = new MaskFinder(policy)
  row(
    'masks in 50,000 files, first and later, ms',
    await typical(1, () => finder.find([])),
    await typical(20, () => finder.find([])),
  )
} finally {
  await Promise.all([stock.close(), rig.close()])
}
