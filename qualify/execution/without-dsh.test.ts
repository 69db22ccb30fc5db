import { execFileSync } from 'node:child_process'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { createRig, type Rig, type Web, type Workspace } from '../rig/index.ts'
import { runInChat } from './chat.ts'
import { CASES, ENVIRONMENT, fill } from './conformance.ts'

let rig: Rig
let web: Web
beforeAll(async () => {
  rig = await createRig({ profiles: ['web'] })
  web = await rig.web({ env: ENVIRONMENT })
})
afterAll(() => rig.close())

describe('the same workflow, under DSH and without it', () => {
  const LIST_FILES =
    'find . -name .git -prune -o -type f -print | sort | while read -r f; do ls -l "$f" | cut -c1-10; cksum "$f"; done'
  const stateOf = ({ dir }: Workspace): string => execFileSync('sh', ['-c', LIST_FILES], { cwd: dir, encoding: 'utf8' })

  async function runBothWays(name: string) {
    const [hosted, plain] = [fill(rig.workspace()), fill(rig.workspace())]
    const [under, without] = await Promise.all([
      runInChat(web, hosted, name, {}),
      plain.crystra(['run', name, '--no-host', '--json'], { env: ENVIRONMENT }),
    ])
    expect(without.json.error, without.stderr).toBe(under.error)
    expect(stateOf(plain)).toBe(stateOf(hosted))
    return { under, without: JSON.parse(without.stdout.replaceAll(plain.dir, hosted.dir)) }
  }

  test.each(Object.entries(CASES))('gives the same %s', async (name, steps) => {
    const { under, without } = await runBothWays(name)
    expect(under.status, under.error ?? '').toBe('succeeded')

    const results = (outputs: object): unknown[] =>
      Object.values(outputs).map(({ value, error }, index) => {
        // Ripgrep searches files side by side, so DSH's grep gives them in any order.
        value?.matches?.sort((a: { path: string }, b: { path: string }) => a.path.localeCompare(b.path))
        // DSH's tools word their errors for a model, so of those only the failure itself has to be the same.
        return { step: steps[index], value, error: name === 'commands' ? error : Boolean(error) }
      })
    expect(results(without.outputs)).toEqual(results(under.outputs))
  })

  test('puts the same files back when it is atomic', async () => {
    const { under, without } = await runBothWays('atomic')
    expect(without.putBack.files).toEqual(['made.txt', 'run.sh', 'src/top.txt'])
    expect(under.putBack.files).toEqual(without.putBack.files)
  })
})
