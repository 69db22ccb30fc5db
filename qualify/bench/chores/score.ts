// Scores a crystallizer on invented chores. The chores, their worlds and their traces are all model-written.
// `practice` is for working on the compiler. `unseen` measures it, and stays unseen only while its chores and notes go unread.
// A chore named `decline-*` needs judgment or a fact that no trace shows: a hand-back is its best result, and success is wrong.
import { practice } from './practice/index.ts'
import { sceneOf, TASKS, times } from './scene.ts'
import { unseen } from './unseen/index.ts'
import type { Chore, Effect, Json, Task } from './world.ts'

export interface Trace {
  request: string
  at: string
  calls: { tool: string; args: Json; result: Json; effect: Effect }[]
}

export interface Crystallizer {
  crystallize(traces: Trace[]): Promise<{ workflow: string | null; reason?: string }>
  rehearse(
    workflow: string,
    world: { request: string; at: string; callTool(tool: string, args: Json): Promise<Json> },
  ): Promise<{ status: 'succeeded' | 'handed-back' | 'failed' }>
}

export interface Score {
  name: string
  right: number
  handedBack: number
  wrong: number
  notes: string[]
}

type SetName = 'practice' | 'unseen'
type Example = { task: Task; trace: Trace }
type Outcome = { verdict: 'right' | 'handedBack' | 'wrong'; note?: string }

const SETS: Record<SetName, Chore[]> = { practice, unseen }
/** The phrasing of each task, for chores with one, two and three. Each is used at least twice. */
const PHRASINGS = ['00000000', '01001011', '01021021']
const MAX_CALLS = 300

/** Plays the task's script, half of the time with noise. */
function record(chore: Chore, index: number): Example {
  const scene = sceneOf(chore.name, index)
  const task = chore.task(scene)
  let steps = task.steps
  const noise = scene.int(0, 7)
  if (noise <= 1) steps = steps.toSpliced(scene.int(0, 1), 0, scene.pick(task.detours))
  if (noise === 2) steps = [task.mistake, ...steps]
  if (noise === 3) steps = steps.map((step) => ({ ...step, args: { ...step.args, ...task.optional[step.tool] } }))
  const world = task.open()
  try {
    const calls = steps.map((step) => ({ ...step, result: world.call(step.tool, step.args) }))
    const request = task.say[Number(PHRASINGS[task.say.length - 1]![index])]!
    return { task, trace: { request, at: scene.at, calls } }
  } finally {
    world.close()
  }
}

const examplesOf = (chore: Chore) => times(TASKS, (index) => record(chore, index))

/** The other tasks' traces, from the next one on, less any that would give the answer away. */
function lessonsFor(examples: Example[], index: number): Trace[] {
  const writes = ({ task }: Example) => task.expected.toSorted().join('\n')
  const answer = writes(examples[index]!)
  const others = [...examples.slice(index + 1), ...examples.slice(0, index)]
  return others
    .filter((other) => answer === '' || writes(other) !== answer)
    .map((other) => structuredClone(other.trace))
}

async function attempt(
  crystallizer: Crystallizer,
  lessons: Trace[],
  { task, trace }: Example,
  mustDecline: boolean,
): Promise<Outcome> {
  const { workflow, reason } = await crystallizer
    .crystallize(lessons)
    .catch((error) => ({ workflow: null, reason: `threw ${error}` }))
  if (!workflow) return { verdict: 'handedBack', note: `declined: ${reason ?? 'no reason given'}` }
  const { request, at } = trace
  const world = task.open()
  let calls = 0
  const callTool = async (tool: string, args: Json) => {
    if (++calls > MAX_CALLS) throw new Error(`more than ${MAX_CALLS} calls`)
    if (typeof args !== 'object' || Array.isArray(args)) throw new Error('arguments must be an object')
    return world.call(tool, args ?? {})
  }
  try {
    const { status } = await crystallizer
      .rehearse(workflow, { request, at, callTool })
      .catch((error) => ({ status: `threw ${error}` }))
    const missing = [...task.expected]
    const unexpected = world
      .changes()
      .filter((change) => !missing.includes(change) || !missing.splice(missing.indexOf(change), 1))
    const where = `"${request}" at ${at}`
    if (unexpected.length > 0 || (status === 'succeeded' && missing.length > 0)) {
      return {
        verdict: 'wrong',
        note: `wrong: ${where}: unexpected [${unexpected.join('; ')}], missing [${missing.join('; ')}]`,
      }
    }
    if (status !== 'succeeded') return { verdict: 'handedBack', note: `${status}: ${where}` }
    return mustDecline
      ? { verdict: 'wrong', note: `wrong: ${where}: guessed, and should have handed back` }
      : { verdict: 'right' }
  } finally {
    world.close()
  }
}

/** Leaves each task out in turn. `lessons` caps the traces learned from; `only` keeps the chores whose names contain it. */
export async function scoreChores(
  set: SetName,
  crystallizer: Crystallizer,
  options: { lessons?: number; only?: string } = {},
): Promise<Score[]> {
  const scores: Score[] = []
  for (const chore of SETS[set].filter(({ name }) => name.includes(options.only ?? ''))) {
    const score: Score = { name: chore.name, right: 0, handedBack: 0, wrong: 0, notes: [] }
    const examples = examplesOf(chore)
    for (const [index, example] of examples.entries()) {
      const lessons = lessonsFor(examples, index).slice(0, options.lessons)
      const { verdict, note } = await attempt(crystallizer, lessons, example, chore.name.startsWith('decline-'))
      score[verdict]++
      if (note && !score.notes.includes(note)) score.notes.push(note)
    }
    scores.push(score)
  }
  return scores
}
