// SIGKILL to the real host at seeded moments. What each step did is counted in a file, outside the journal.
import { setTimeout as sleep } from 'node:timers/promises'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { statusesOf } from './execution/chat.ts'
import { hostOf, trackHosts } from './execution/hosts.ts'
import { createRig, type Rig, seededRandom, workflows, type Workspace } from './rig/index.ts'

const KILLS = Number(process.env.CRYSTRA_KILLS ?? 10)
const SEED = Number(process.env.CRYSTRA_SEED ?? 1)

const EFFECT = `
echo "begin \${CRYSTRA_STEP#*/} $$" >> effects; sleep 0.03
echo "end \${CRYSTRA_STEP#*/} $$" >> effects; echo "<\${CRYSTRA_STEP#*/} $$>"`
const write = (id: string, keys = '') => `{ id: write_${id}, run: bash effect.sh, ${keys} }`
const read = (id: string, keys = '') => `{ id: read_${id}, run: bash effect.sh, effect: read, ${keys} }`
const whole = (...steps: string[]) => `steps: [{ id: all, steps: [${steps}] }]\noutputs: { all: '\${{ steps.all }}' }`

const SHAPES = {
  sequential: whole(write('a'), read('b'), write('c'), write('d'), read('e'), write('f')),
  parallel: whole(
    write('a', 'foreach: [1, 2, 3, 4, 5, 6], concurrency: 3'),
    read('b', 'needs: [], foreach: [1, 2, 3]'),
  ),
  looping: whole(`{ id: loop, until: index == 2, max: 3, steps: [${write('a')}, ${read('b')}] }`, write('c')),
  nested: `${whole('{ id: each, foreach: [1, 2], concurrency: 2, workflow: inner }', write('z'))}\nfinally: [${write('end')}]`,
  gated: whole(write('a'), read('b'), '{ id: ask, gate: { prompt: Go on } }', write('c'), read('d'), write('e')),
}
const INNER = whole(write('a'), `{ id: group, optional: true, steps: [${read('b', 'retry: 1')}, ${write('c')}] }`)

let rig: Rig
beforeAll(async () => {
  rig = await createRig()
  trackHosts(rig, 'headless')
})
afterAll(() => rig.close())

function effectsIn(workspace: Workspace) {
  const lines = workspace.read('effects').split('\n').filter(Boolean)
  return lines.map((line) => line.split(' ')).map(([event, step, pid]) => ({ event, step, pid }))
}

const beginnings = (workspace: Workspace, id: string) =>
  effectsIn(workspace).filter(({ event, step }) => event === 'begin' && step === id).length

/** Runs one command and, if it lasts that long, kills its host a few effects and milliseconds in. */
async function strike(workspace: Workspace, args: string[], random: (bound: number) => number): Promise<boolean> {
  const [moment, delay] = [effectsIn(workspace).length + random(7), random(45)]
  const crystra = workspace.spawnCrystra(args, { input: '' })
  let isOver = false
  void crystra.done.then(() => (isOver = true))
  const host = await hostOf(workspace, crystra)
  while (!isOver && (effectsIn(workspace).length < moment || !crystra.output.includes(' · run_'))) await sleep(1)
  await sleep(delay)
  const isInFlight = !isOver && !/ model calls · /.test(crystra.output)
  try {
    if (isInFlight) process.kill(host, 'SIGKILL')
  } catch {
    // It had just ended by itself.
  }
  const { code } = await crystra.done
  return code === 130
}

/** Takes one run to its end as a person would, under fire, and gives the number of kills that interrupted it. */
async function survive(shape: string, killsLeft: number, random: (bound: number) => number): Promise<number> {
  const workspace = rig.workspace({ ...workflows({ chore: shape, inner: INNER }), 'effect.sh': EFFECT, effects: '' })
  const finished = new Map<string, number>()
  const retries: string[] = []
  const skips: string[] = []
  let kills = 0
  let args = ['run', 'chore']
  let report
  for (;;) {
    if (kills < killsLeft) kills += Number(await strike(workspace, args, random))
    else await workspace.crystra(args)
    report = (await workspace.crystra(['runs', '--json'])).json[0]
    const withStatus = (status: string) => report.steps.filter((step) => step.status === status).map(({ id }) => id)
    for (const id of withStatus('succeeded')) if (!finished.has(id)) finished.set(id, beginnings(workspace, id))
    if (report.status === 'succeeded') break

    expect(['interrupted', 'in-doubt', 'waiting']).toContain(report.status)
    args = [report.status === 'waiting' ? 'approve' : 'resume', report.id]
    for (const id of report.status === 'in-doubt' ? withStatus('in-doubt') : []) {
      const isSkipped = beginnings(workspace, id) > 0 && random(2) === 0
      ;(isSkipped ? skips : retries).push(id)
      args.push(isSkipped ? '--skip' : '--retry', id)
    }
  }

  const effects = effectsIn(workspace)
  for (const [id, count] of finished) expect(beginnings(workspace, id), `${id} ran again after it finished`).toBe(count)
  for (const id of new Set(effects.map(({ step }) => step))) {
    const own = effects.filter(({ step }) => step === id)
    const allowed = id.includes('write_') ? 1 + retries.filter((step) => step === id).length : Infinity
    expect(beginnings(workspace, id), `${id} was written twice`).toBeLessThanOrEqual(allowed)
    const overlaps = own.filter(({ event, pid }, index) => event === 'end' && own[index - 1].pid !== pid)
    expect(overlaps, `${id} ran beside itself`).toEqual([])
    expect(statusesOf(report)[id]).toMatch(skips.includes(id) ? /skipped|succeeded/ : /succeeded/)
    // The outputs hold neither a loop's earlier rounds nor the clean-up.
    if (statusesOf(report)[id] === 'skipped' || /loop\[[01]\]|write_end/.test(id)) continue
    expect(JSON.stringify(report.outputs), `the result of ${id} was lost`).toContain(`<${id} ${own.at(-1).pid}>`)
  }
  return kills
}

test.concurrent.each(Object.entries(SHAPES).map(([name, shape], index) => ({ name, shape, index })))(
  `a $name workflow survives ${KILLS / 5} kills`,
  { timeout: 60_000 * KILLS },
  async ({ shape, index }) => {
    const random = seededRandom(SEED * 100 + index)
    for (let left = KILLS / 5; left > 0;) left -= await survive(shape, left, random)
  },
)
