import { createRig, type MockModel, type Rig, startMockModel } from '../rig/index.ts'
import type { Chore } from './chore.ts'
import { Course, type Drafter, type Host, type Score } from './course.ts'

/** Each host keeps about one core busy. */
const HOSTS = 2

export interface ScoreOptions {
  /** How many of each chore's turns are played. */
  lessons: number
  /** The plugin is installed only after the turns, so none has a snapshot. */
  isLate?: boolean
  /** Without one, only the search learns. */
  drafter?: Drafter
  onScore?(score: Score): void
}

/** They start one after the other, since the first boot in a home sets the profile up. */
async function startHosts(rig: Rig, models: MockModel[]): Promise<Host[]> {
  const hosts: Host[] = []
  for (const model of models) hosts.push({ model, web: await rig.web({ env: { DEEPSEEK_BASE_URL: model.url } }) })
  return hosts
}

/** Each host takes the next item as soon as it is free. The results are in the items' order. */
async function shareOut<Item, Result>(
  hosts: Host[],
  items: Item[],
  work: (host: Host, item: Item) => Promise<Result>,
): Promise<Result[]> {
  const queue = items.entries()
  const results: Result[] = []
  await Promise.all(
    hosts.map(async (host) => {
      for (const [index, item] of queue) results[index] = await work(host, item)
    }),
  )
  return results
}

/** Teaches the chores through real DSH, and examines what the packed plugin learns. README.md has the method. */
export async function scoreChores(
  chores: Chore[],
  { lessons, isLate, drafter, onScore }: ScoreOptions,
): Promise<Score[]> {
  const rig = await createRig({ profiles: ['web'], ...(isLate && { packages: [] }) })
  const models = await Promise.all(chores.slice(0, HOSTS).map(() => startMockModel()))
  try {
    let hosts = await startHosts(rig, models)
    const courses = await shareOut(hosts, chores, async (host, chore) => {
      const course = new Course(chore, rig)
      await course.teach(host, lessons)
      return course
    })
    if (isLate) {
      await Promise.all(hosts.map(({ web }) => web.stop()))
      await rig.install(['crystra-execution'])
      hosts = await startHosts(rig, models)
    }
    return await shareOut(hosts, courses, async (host, course) => {
      const score = await course.examine(host, drafter)
      onScore?.(score)
      return score
    })
  } finally {
    await rig.close()
    await Promise.all(models.map((model) => model.close()))
  }
}
