import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { IS_LONG } from '../rig/environment.ts'
import { createRig, type Rig, waitUntil, workflows } from '../rig/index.ts'
import { isAlive } from './chat.ts'

const SERVER = `
const { writeFileSync } = require('node:fs')
writeFileSync('pid', String(process.pid))
let lines = 0
setInterval(() => {
  process.stdout.write('x'.repeat(50_000), () => process.stderr.write('log', () => writeFileSync('lines', String(++lines))))
}, 10)`

/** Its clean-up goes on until the file `go` is there, and prints as it does. */
const holding = (lock: string, signals: string): string =>
  `trap 'touch ${lock}.cleaning; until [ -e go ]; do echo wait; sleep 0.05; done; rm ${lock}; exit 1' ${signals}; touch ${lock}; sleep 600`
const LOCKS = { a: 'INT', b: 'TERM', c: 'EXIT', d: 'INT TERM' }
const locks = Object.keys(LOCKS)
const FILES = {
  'serve.cjs': SERVER,
  'by-name.sh': 'cat /dev/stdin | tee /dev/stderr > /dev/stdout',
  ...workflows({
    serve: `steps:
  - { run: sh by-name.sh, stdin: hi, expect: 'result.stdout == "hi" && result.stderr == "hi"' }
  - run: node serve.cjs & echo started > /dev/stdout
  - run: until [ "$(cat lines)" -gt 40 ]; do kill -0 $(cat pid || echo $$); sleep 0.05; done`,
    hold: `steps:\n${Object.entries(LOCKS)
      .map(([lock, signals]) => `  - { id: ${lock}, needs: [], run: ${JSON.stringify(holding(lock, signals))} }`)
      .join('\n')}`,
  }),
}

const MODES = [
  { name: 'under DSH', flags: [], packages: ['crystra-execution'], isRun: true },
  { name: 'with --no-host', flags: ['--no-host'], packages: ['crystra-execution'], isRun: IS_LONG },
  { name: 'with the runtime kit', flags: [], packages: ['crystra-execution', 'crystra-runtime-kit'], isRun: IS_LONG },
]

describe.each(MODES.filter(({ isRun }) => isRun))('$name', ({ flags, packages }) => {
  let rig: Rig
  beforeAll(async () => void (rig = await createRig({ packages })))
  afterAll(() => rig.close())

  async function hold(tty: boolean) {
    const workspace = rig.workspace(FILES)
    onTestFinished(() => workspace.write('go', ''))
    const crystra = workspace.spawnCrystra(['run', 'hold', ...flags], { tty })
    await waitUntil(() => locks.every((lock) => workspace.exists(lock)), { what: () => `the locks: ${crystra.output}` })
    const cleaning = (): Promise<unknown> =>
      waitUntil(() => locks.every((lock) => workspace.exists(`${lock}.cleaning`)), { what: 'the traps' })
    return { workspace, crystra, cleaning, left: () => locks.filter((lock) => workspace.exists(lock)) }
  }

  test('a server that a step left in the background goes on printing, after the run too', async () => {
    const workspace = rig.workspace(FILES)
    const result = await workspace.crystra(['run', 'serve', ...flags])
    const pid = workspace.read('pid')
    onTestFinished(() => void (isAlive(pid) && process.kill(Number(pid))))
    expect(result).toMatchObject({ code: 0 })
    const lines = Number(workspace.read('lines'))
    await waitUntil(() => Number(workspace.read('lines')) > lines + 20, { what: 'more lines' })
  })

  test('Ctrl-C waits for each trap, and says so', async () => {
    const { workspace, crystra, cleaning, left } = await hold(true)
    crystra.write('\x03')
    await cleaning()
    await crystra.waitFor('Waiting for step "a" to clean up and end. Press Ctrl-C again')
    // This outlasts both DSH's own five seconds and the bound where nobody is there.
    if (IS_LONG) await new Promise((resolve) => setTimeout(resolve, 17_000))
    workspace.write('go', '')
    expect((await crystra.done).code).toBe(130)
    expect(left()).toEqual([])
  })

  test.runIf(IS_LONG)('a second Ctrl-C kills', async () => {
    const { crystra, left } = await hold(true)
    crystra.write('\x03')
    await crystra.waitFor('Press Ctrl-C again')
    crystra.write('\x03')
    expect((await crystra.done).code).toBe(130)
    expect(left()).toEqual(locks)
  })

  test.runIf(IS_LONG).each(['SIGTERM', 'SIGHUP'] as const)('%s waits too, and states its bound', async (signal) => {
    const { workspace, crystra, cleaning, left } = await hold(false)
    crystra.kill(signal)
    await cleaning()
    await crystra.waitFor('It is killed if it takes over 15 seconds.')
    workspace.write('go', '')
    expect((await crystra.done).code).toBe(130)
    expect(left()).toEqual([])
  })

  test.runIf(IS_LONG)('cancel kills what outlasts the bound', async () => {
    const { workspace, crystra, cleaning, left } = await hold(false)
    const cancel = workspace.crystra(['cancel', String(/run_\w+/.exec(crystra.output))])
    await cleaning()
    expect((await cancel).code).toBe(0)
    expect((await crystra.done).stderr + crystra.stdout).toMatch(/cancelled/i)
    expect(left()).toEqual(locks)
  })
})
