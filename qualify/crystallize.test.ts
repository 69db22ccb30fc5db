import { globSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { IS_LONG } from './rig/environment.ts'
import {
  archivings,
  bash,
  grep,
  inFiles,
  type Lesson,
  LIBRARY,
  PROJECT,
  read,
  renamings,
  write,
} from './crystallize/chores.ts'
import { type Candidate, Classroom, type Learning } from './crystallize/classroom.ts'
import { copySessions } from './crystallize/later-formats.ts'
import { call, waitUntil, type Workspace } from './rig/index.ts'
import { logsIn } from './rig/later-host.ts'

let room: Classroom
beforeAll(async () => void (room = await Classroom.open()))
afterAll(() => room?.rig.close())

function candidateFor({ candidates, declined }: Learning, words: string): Candidate {
  const isIt = ({ turns }: Pick<Candidate, 'turns'>): boolean => turns.some(({ request }) => request.includes(words))
  const candidate = candidates.find(isIt)
  if (!candidate) throw new Error(`"${words}" was not learned: ${declined.find(isIt)?.reason}`)
  return candidate
}

describe('two chores, each done three times', () => {
  let project: Workspace
  let learning: Learning

  beforeAll(async () => {
    project = room.repository(PROJECT)
    const chores = [archivings(room.today), renamings()]
    for (const round of [0, 1, 2])
      await room.teach(
        project,
        chores.flatMap((lessons) => lessons.slice(round, round + 1)),
      )
    await room.say(project, 'what is this project?', read('README.md'))
    room.rig.model.reset()
    learning = (await room.crystra(project, 'crystallize', '--json')).json as Learning
  })

  async function adopt(words: string): Promise<void> {
    await room.slash(project, `adopt ${candidateFor(learning, words).name} --yes`)
  }

  test('become two workflows, with the evidence and no model call', async () => {
    expect(learning.declined).toEqual([])
    expect(learning.candidates.map(({ file, reproduced }) => [project.exists(file), reproduced])).toEqual(
      Array(2).fill([true, 3]),
    )
    expect(candidateFor(learning, '归档')).toMatchObject({ modelCalls: 16, tokens: 1760 })
    const again = await room.slash<Learning>(project, 'crystallize')
    expect(again.candidates).toMatchObject(learning.candidates.map(({ name }) => ({ name, state: 'exists' })))
    for (const { name } of learning.candidates)
      expect(await room.slash(project, `replay ${name}`)).toMatchObject({ reproduced: 3, wrong: 0 })
    expect(room.rig.model.requests.filter(({ isTitle }) => !isTitle)).toEqual([])
  })

  test('answer nothing until they are adopted', () => room.expectModelAndNoWrite(project, '归档 billing 的日志'))

  test('archive a dated log', async () => {
    await adopt('归档')
    expect(project.read(candidateFor(learning, '归档').file).replace(/^\s*#.*/gm, '')).not.toContain(room.today)
    await room.expectNoModel(project, '归档 billing 的日志')
    expect(project.read(`archive/billing-${room.today}.log`)).toBe('billing ran\n')
    expect(project.read('logs/billing.log')).toBe('')
    await room.expectModelAndNoWrite(project, '归档 cron 的日志，但保留最后十行')
    project.git('mv', 'logs/cron.log', 'logs/cron.txt')
    await room.expectModelAndNoWrite(project, '归档 cron 的日志')

    const listings = await room.slash<{ name: string; inputs: object }[]>(project, 'list')
    const listing = listings.find(({ name }) => name === candidateFor(learning, '归档').name)
    expect(listing).toMatchObject({ hits: 1, handBacks: 1, modelCallsSaved: 5, tokensSaved: 587 })

    // The model's own call saves the chore too, less the two requests of its turn, at 110 tokens each.
    const { name, inputs } = listing
    const [input] = Object.keys(inputs)
    project.git('mv', 'logs/cron.txt', 'logs/cron.log')
    await room.say(project, 'tidy up after cron', call('crystra_run', { workflow: name, inputs: { [input]: 'cron' } }))
    expect(await room.slash(project, 'list')).toContainEqual(
      expect.objectContaining({ name, modelCallsSaved: 9, tokensSaved: 953 }),
    )
  })

  test('rename a symbol in the files that grep finds', async () => {
    await adopt('rename')
    const files = Object.keys(LIBRARY)
    const renamed = files.map((file) => project.read(file).replaceAll('openFile', 'openPath'))
    await room.expectNoModel(project, 'rename openFile to openPath')
    expect(files.map(project.read)).toEqual(renamed)
    await room.expectModelAndNoWrite(project, 'rename loadUser to getUser except in b.js')
    project.git('mv', 'lib', 'source')
    await room.expectModelAndNoWrite(project, 'rename loadUser to getUser')
  })
})

test.runIf(IS_LONG)('learns from a hand-back, and replaces the workflow with its new version', async () => {
  const project = room.repository(LIBRARY)
  await room.teach(project, renamings())
  const first = candidateFor(await room.slash(project, 'crystallize'), 'rename')
  await room.slash(project, `adopt ${first.name} --yes`)
  // No lesson had a name that is part of a longer one. The agent changes those too.
  await room.teach(project, [['rename open to start', grep('open'), ...inFiles('open', 'start', 'cd')]])
  expect(await room.slash(project, 'list')).toMatchObject([{ hits: 0, handBacks: 1 }])

  const { stdout } = await room.crystra(project, 'crystallize')
  expect(stdout).toContain(`${first.name}: a new version of ${first.file}`)
  expect(stdout).toContain('Reproduces 4 of 4 turns')
  expect(await room.slash(project, `adopt ${first.name} --yes`)).toMatchObject({ rivals: [] })
  await room.expectNoModel(project, 'rename start to begin')
  expect(project.read('lib/d.js')).toBe("import { beginFile } from './c.js'\nbeginFile()\n")
})

test('keeps a secret out of the workflows, the output and the store', async () => {
  const secret = 'sk-q7Lm2Zr9Tb4Vc8Nd1Kf6Hg3Js5Pw0Ya'
  const project = room.repository({ '.env': `API_KEY=${secret}\n`, 'notify.sh': 'echo "$2" >> sent\n' })
  const lessons = ['alpha', 'bravo', 'delta'].flatMap((name): Lesson[] => [
    [`register the host ${name}`, read('.env'), write(`hosts/${name}.conf`, `host=${name}\n`)],
    [`notify team ${name}`, bash(`bash notify.sh ${secret} ${name}`)],
  ])
  await room.teach(project, lessons)
  const { stdout, stderr } = await room.crystra(project, 'crystallize')
  const { name } = candidateFor(await room.slash(project, 'crystallize'), 'register')
  const replay = await room.crystra(project, 'replay', name, '--json')
  expect(replay.json).toMatchObject({ reproduced: 3 })

  const files = globSync([join(project.dir, '.crystra/workflows/*'), join(room.rig.home, 'crystra/execution.*')])
  expect(stdout).toContain('notify team')
  for (const text of [stdout, stderr, replay.stdout, ...files.map((file) => readFileSync(file, 'utf8'))])
    expect(text.includes(secret)).toBe(false)
})

test.runIf(IS_LONG)(
  "a newer DSH's logs teach the same workflows with no DSH running, and one that cannot be read is named",
  async () => {
    const project = room.repository(PROJECT)
    await room.teach(project, [...archivings(room.today), ...renamings()])
    const homeOf = (versions: number[]): string => `${room.rig.home}-${versions.join('-')}`
    const crystallize = (versions: number[], ...args: string[]) =>
      room.crystraIn(homeOf(versions), project, 'crystallize', ...args)
    async function learnFrom(...versions: (0 | 3 | 4)[]) {
      rmSync(join(project.dir, '.crystra'), { recursive: true, force: true })
      copySessions(room.rig.home, homeOf(versions), versions)
      const { candidates, ...rest } = (await crystallize(versions, '--json')).json as Learning
      return { ...rest, workflows: candidates.map(({ file, modelCalls }) => [project.read(file), modelCalls]) }
    }
    await waitUntil(
      () =>
        logsIn(room.rig.home).filter(
          ({ header, events }) => header.cwd === project.dir && events.some(({ type }) => type === 'turn/end'),
        ).length === 6,
    )

    const first = await learnFrom(0)
    expect(first).toMatchObject({ sessions: 6, turns: 6, declined: [], unreadable: [], workflows: { length: 2 } })
    expect(await learnFrom(3)).toEqual(first)
    expect(await learnFrom(0, 3, 4)).toEqual(first)

    for (const log of globSync(join(homeOf([3]), 'sessions/*/*/*')))
      writeFileSync(log.replace('v3.jsonl.zstd', 'v5.jsonl'), '{"type":"session","version":5}\n')
    expect(await crystallize([3])).toMatchObject({
      code: 1,
      stdout: 'No session was read. Could not read 6 logs, in whole or in part.\n',
      stderr: expect.stringContaining('session.v5.jsonl: its format is version 5'),
    })
  },
)
