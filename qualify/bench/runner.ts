// Crystra as an everyday command runner, beside `just`: from the start of the packed command to its exit.
import { spawnSync } from 'node:child_process'
import { createRig, type Workspace, workflows } from '../rig/index.ts'
import { heading, median, row, target } from './report.ts'

const ROUNDS = 15
/** These fill the compile caches, and are not counted. */
const WARM_UP_ROUNDS = 2
const STEPS = 100

/** No two are the same, so nothing that was worked out for one serves another. */
const COMMANDS = Array.from({ length: STEPS }, (_, index) => `echo line ${index}`)

const recipe = (name: string, commands: string[]): string =>
  `${name}:\n${commands.map((line) => `  ${line}\n`).join('')}`
const chain = (commands: string[]): string => `steps:\n${commands.map((line) => `  - run: ${line}\n`).join('')}`

/** Each stage is three steps, with inputs, a pipeline, expressions and a condition. */
function release(stages: number, salt: number): string {
  const stage = (index: number): string => `
  - id: list${index}
    run: printf '%s\\n' \${{ inputs.tag }} part${salt}-${index} | sort
    effect: read
  - id: count${index}
    set: \${{ lines(steps.list${index}.stdout).filter(line, line != "part${salt}").size() + inputs.extra }}
  - if: inputs.mode == "fast" && steps.count${index} > 1
    run: test -n "$TAG" && echo \${{ steps.count${index} }}
    env: { TAG: '\${{ inputs.tag }}' }`
  return `inputs:
  tag: { type: string, default: v1.${salt}.0 }
  extra: { type: integer, minimum: 1, default: 3 }
  mode: { enum: [fast, full], default: fast }
steps:${Array.from({ length: stages }, (_, index) => stage(index)).join('')}\n`
}

const rig = await createRig()

/** Bash does the timing, since starting a process from this large one would add milliseconds to every figure. */
function time({ dir }: Workspace, command: string): number {
  const script = `TIMEFORMAT=%3R; time { ${command} >/dev/null 2>&1; }`
  const { status, stderr } = spawnSync('bash', ['-c', script], {
    cwd: dir,
    env: rig.env,
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  if (status !== 0) throw new Error(`"${command}" exited with ${status}.`)
  return Number(String(stderr)) * 1000
}

/** Times the commands as they take turns, prints their medians, and gives the median of each. */
function race(trials: Record<string, [Workspace, string]>): (label: string) => number {
  const times = new Map(Object.keys(trials).map((label) => [label, [] as number[]]))
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    for (const [label, [workspace, command]] of Object.entries(trials)) {
      const took = time(workspace, command)
      if (round >= 0) times.get(label)?.push(took)
    }
  }
  const medianOf = (label: string): number => median(times.get(label) ?? [])
  for (const label of times.keys()) row(`${label}, ms`, medianOf(label))
  return medianOf
}

try {
  const justfile = recipe('one', COMMANDS.slice(0, 1)) + recipe('hundred', COMMANDS)
  const one = rig.workspace({ ...workflows({ one: chain(COMMANDS.slice(0, 1)) }), justfile })
  const others = rig.workspace(workflows({ hundred: chain(COMMANDS), release: release(10, 0) }))
  const fifty = rig.workspace(
    workflows(Object.fromEntries(Array.from({ length: 50 }, (_, n) => [`w${n}`, release(3, n)]))),
  )
  const hasJust = spawnSync('just', ['--version'], { env: rig.env }).status === 0
  const inBash = 'just --shell bash --shell-arg -euo --shell-arg pipefail --shell-arg -c'

  heading('The command, from start to exit')
  const ms = race({
    node: [one, 'node -e 0'],
    ...(hasJust && {
      'just, 1': [one, 'just one'],
      'just, 100': [one, 'just hundred'],
      'just in bash, 1': [one, `${inBash} one`],
      'just in bash, 100': [one, `${inBash} hundred`],
    }),
    'no host, 1': [one, 'crystra run one --no-host'],
    'no host, 100': [others, 'crystra run hundred --no-host'],
    'no host, 30 with expressions': [others, 'crystra run release --no-host -i extra=5'],
    validate: [one, 'crystra validate'],
    list: [one, 'crystra list'],
    'list of 50': [fifty, 'crystra list'],
  })
  heading('A first run, as in CI: a new store and no compiled code')
  race({ 'no host, 1': [one, 'DSH_HOME="$DSH_HOME/../first-$$" crystra run one --no-host'] })
  heading('The same runs in DSH')
  const hosted = race({ 'DSH, 1': [one, 'crystra run one'], 'DSH, 100': [others, 'crystra run hundred'] })

  const perStep = (wallOf: typeof ms, runner: string): number =>
    (wallOf(`${runner}, 100`) - wallOf(`${runner}, 1`)) / (STEPS - 1)
  heading('Beside Node and just')
  for (const label of ['no host, 1', 'validate', 'list'])
    target(`${label}, in node -e 0`, ms(label) / ms('node'), 'at most', 2)
  row('a further step with no host, ms', perStep(ms, 'no host'))
  row('a further step in DSH, ms', perStep(hosted, 'DSH'))
  if (hasJust) {
    row('a further step in just, ms', perStep(ms, 'just'))
    target("a step with no host, in just's", perStep(ms, 'no host') / perStep(ms, 'just'), 'at most', 2.5)
    row('the same, with just in bash', perStep(ms, 'no host') / perStep(ms, 'just in bash'))
  } else {
    console.log('  just is not on PATH, so it was left out. Get it with: micromamba install -c conda-forge just')
  }
} finally {
  await rig.close()
}
