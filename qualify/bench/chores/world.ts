import type { Scene } from './scene.ts'

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json }
export type Args = Record<string, Json>
export type Effect = 'read' | 'write'
export type Step = { tool: string; args: Args; effect: Effect }

export interface World {
  call(tool: string, args: Args): Json
  /** What has been written so far, each in a form that compares as text. */
  changes(): string[]
  close(): void
}

/** What the user says, in each phrasing, and the calls of an agent that makes no mistake. */
export interface Script {
  say: string[]
  steps: Step[]
}

export interface Task extends Script {
  expected: string[]
  detours: Step[]
  /** For each tool, arguments that leave its result as it is. */
  optional: Record<string, Args>
  mistake: Step
  open(): World
}

export interface Chore {
  name: string
  task(scene: Scene): Task
}

interface Service<Data> {
  seed(scene: Scene): Data
  /** Keyed by signature: the tool's name, then its arguments, with `?` after an optional one. */
  reads: Record<string, (data: Data, args: Args) => Json | undefined>
  writes: Record<string, (data: Data, args: Args) => Json>
  fault(message: string): Json
  detours: Step[]
  optional: Record<string, Args>
}

export const get = (tool: string, args: Args = {}): Step => ({ tool, args, effect: 'read' })
export const put = (tool: string, args: Args): Step => ({ tool, args, effect: 'write' })

const describe = (tool: string, args: Args) => `${tool} ${JSON.stringify(args, Object.keys(args).sort())}`

function open<Data>({ reads, writes, fault }: Service<Data>, data: Data): World {
  const changes: string[] = []
  const tools = Object.entries({ ...reads, ...writes })
  return {
    call(tool, args) {
      const [signature, run] = tools.find(([key]) => key.split(' ')[0] === tool) ?? []
      if (!signature || !run) return fault(`unknown tool ${tool}`)
      const names = signature.split(' ').slice(1)
      const stray = Object.keys(args).find((key) => !names.includes(key) && !names.includes(`${key}?`))
      if (stray) return fault(`unknown argument ${stray}`)
      const missing = names.find((name) => !name.endsWith('?') && args[name] == null)
      if (missing) return fault(`${missing} is required`)
      if (signature in writes) changes.push(describe(tool, args))
      return structuredClone(run(data, args) ?? fault('no such record'))
    },
    changes: () => changes,
    close() {},
  }
}

/** Gives a maker of chores over one simulated service. A script works from the data itself, and may first rearrange it. */
export function service<Data>(spec: Service<Data>) {
  return (name: string, script: (data: Data, scene: Scene) => Script): Chore => ({
    name,
    task(scene) {
      const data = spec.seed(scene)
      const { say, steps } = script(data, scene)
      const first = steps[0]!
      const misnamed = Object.entries(first.args).map(([key, value], at) => [at === 0 ? 'value' : key, value] as const)
      return {
        say,
        steps,
        expected: steps.filter((step) => step.effect === 'write').map((step) => describe(step.tool, step.args)),
        detours: spec.detours,
        optional: spec.optional,
        mistake: { ...first, args: misnamed.length > 0 ? Object.fromEntries(misnamed) : { all: true } },
        open: () => open(spec, structuredClone(data)),
      }
    },
  })
}
