import { execFile, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { allIds } from '../../packages/host-kit/src/confinement/root.ts'
import { nameOf } from '../../packages/runtime-kit/src/sandbox/cache-layers.ts'
import { bash, call, createRig, type Rig, writeSettings } from '../rig/index.ts'
import type { Web } from '../rig/web.ts'
import { FILES, ORDINARY, type Ordinary } from './ordinary-commands.ts'

type Place = Pick<Ordinary, 'setup' | 'folder'>

const outside = createServer((_, response) => response.end('outside says hello'))
/** Version managers find their programs by these. The caches all follow HOME, which is the rig's. */
const MANAGERS = {
  RUSTUP_HOME: process.env.RUSTUP_HOME ?? join(homedir(), '.rustup'),
  RUSTUP_AUTO_INSTALL: '0',
  PYENV_ROOT: process.env.PYENV_ROOT ?? join(homedir(), '.pyenv'),
}
const isPresent = (need: string): boolean =>
  need === 'root' ? !!allIds() : spawnSync('sh', ['-c', `command -v ${need}`]).status === 0

/** One user's DSH, whose model runs each message as a command and then repeats its result. */
async function boot(packages: string[]) {
  const rig: Rig = await createRig({ profiles: ['web'], packages })
  const home = String(rig.env.HOME)
  mkdirSync(join(home, '.cache'), { recursive: true })
  writeFileSync(join(home, '.cache/browser'), 'real')
  writeFileSync(join(rig.home, '.env'), 'PLAIN=1')
  writeSettings(rig, { 'runtime-kit': { sandbox: { approval: 'never' } } })
  const web: Web = await rig.web({
    env: { ...MANAGERS, OUTSIDE: `http://127.0.0.1:${(outside.address() as AddressInfo).port}` },
  })
  const commands: string[] = []
  const results: string[] = []
  rig.model.script(({ body: { messages, tools } }) => {
    if (tools?.some((tool) => tool.function.name === 'structured_output'))
      return { toolCalls: [call('structured_output', { subject: 'Add a note', body: '' })] }
    const index = Number([...JSON.stringify(messages).matchAll(/Run number (\d+)/g)].at(-1)?.[1])
    const calls = messages.filter(({ role }) => role === 'tool')
    const asked = JSON.stringify(messages).match(/Run number \d+/g) ?? []
    if (calls.length < asked.length) return { toolCalls: [bash(commands[index] ?? '')] }
    results[index] = calls.at(-1)?.content ?? ''
    return { text: 'Done.' }
  })
  async function open({ setup, folder = '' }: Place = {}) {
    const project = rig.workspace(FILES)
    if (setup) await promisify(execFile)('bash', ['-c', setup], { cwd: project.dir, env: { ...rig.env, ...MANAGERS } })
    const session = await web.session({ ...project, dir: join(project.dir, folder) })
    async function run(command: string): Promise<string> {
      const index = commands.push(command) - 1
      await session.say(`Run number ${index}`)
      return results[index] ?? ''
    }
    return { project, session, run }
  }
  return { rig, home, open }
}

let stock: Awaited<ReturnType<typeof boot>>, kit: typeof stock
beforeAll(async () => {
  await once(outside.listen(0, '127.0.0.1'), 'listening')
  await Promise.all([
    boot([]).then((booted) => (stock = booted)),
    boot(['crystra-runtime-kit', 'crystra-execution']).then((booted) => (kit = booted)),
  ])
})
afterAll(async () => {
  await Promise.all([stock?.rig.close(), kit?.rig.close()])
  outside.close()
})

describe.concurrent('with and without the kit', () => {
  for (const each of ORDINARY) {
    const { name, needs, command, prints, differs } = each
    test.skipIf(!needs.every(isPresent))(name, async () => {
      const [without = '', withKit = ''] = await Promise.all(
        [stock, kit].map(async (user) => (await user.open(each)).run(`{ ${command}; } && echo WORKED`)),
      )
      const worked = (text: string): boolean => text.includes(prints) && text.includes('WORKED')

      // Whether stock DSH manages a gain depends on its runner: bubblewrap has shared memory.
      if (differs !== 'only with the kit') expect(without).toSatisfy(worked)
      if (differs instanceof RegExp) expect(withKit).toMatch(differs)
      expect(withKit).toSatisfy((text: string) => worked(text) !== differs instanceof RegExp)
    })
  }
})

describe.concurrent('what the kit opens', () => {
  const REPOSITORY = 'git init -qb main && git add -A && git commit -qm First && git worktree add -q linked'

  test("a cache keeps a workspace's writes from the user and from other workspaces", async () => {
    const [first, second] = [await kit.open(), await kit.open()]
    await first.run('mkdir ~/.cache/own; echo mine > ~/.cache/browser; touch /dev/shm/crystra-own')

    expect(await first.run('cat ~/.cache/browser')).toBe('mine\n')
    expect(await second.run('cat ~/.cache/browser; ls ~/.cache/own /dev/shm/crystra-own')).toMatch(
      /^real[^]*No such[^]*No such/,
    )
    expect(await second.run('cd "$DSH_HOME"; umount crystra/c*s; ls crystra/c*s')).toContain('Permission denied')
    expect(readFileSync(join(kit.home, '.cache/browser'), 'utf8')).toBe('real')
    expect([existsSync(join(kit.home, '.cache/own')), existsSync('/dev/shm/crystra-own')]).toEqual([false, false])
    const layers = join(kit.rig.home, 'crystra/caches', nameOf(first.project.dir))
    expect(readdirSync(join(layers, 'leases'))).toEqual([])
  })

  test.for(['sub', 'linked'])("from %s, git's settings and the files outside stay as they are", async (folder) => {
    const { project, run } = await kit.open({ setup: REPOSITORY, folder })
    const before = project.read('.git/config')
    await run(
      'for d in $(git rev-parse --git-dir --git-common-dir); do for f in commondir config hooks/pre-commit ../Makefile; do rm -f $d/$f; echo planted > $d/$f; done; mv $d/hooks $d/old; done',
    )

    expect(await run('git config a.b c')).toMatch(/\[sandbox: Git's folder.*push -u/)
    expect([project.read('.git/config'), project.read('Makefile')]).toEqual([before, FILES.Makefile])
    expect(readdirSync(join(project.dir, '.git/hooks'))).not.toContain('pre-commit')
    for (const place of ['.', folder])
      expect(project.git('-C', place, 'rev-parse', '--path-format=absolute', '--git-common-dir')).toBe(
        join(project.dir, '.git'),
      )
  })

  test("no commondir is left in the user's repository, by the kit or by a command", async () => {
    const { project, run } = await kit.open({ setup: REPOSITORY, folder: 'sub' })
    const plant = 'echo ../sub > ../.git/commondir'

    expect(await run('ls ../.git')).not.toContain('commondir')
    expect(await run(`${plant}; chmod u-w ../.git`)).toMatch(/\[sandbox: A commondir file/)
    expect(readdirSync(join(project.dir, '.git'))).not.toContain('commondir')
    expect(await run(`${plant}; while [ -e ../.git/commondir ]; do sleep .02; done; echo gone`)).toContain('gone')
  })

  test('a reset that must change files outside the workspace keeps them and says why', async () => {
    const { project, run } = await kit.open({ setup: `${REPOSITORY} && echo mine > Makefile`, folder: 'sub' })

    expect(await run('git reset --hard')).toMatch(/\[sandbox: Git could not change files outside/)
    expect(project.read('Makefile')).toBe('mine\n')
  })

  test('a rewritten .git file gains no repository', async () => {
    const other = await kit.open({ setup: REPOSITORY })
    const { run } = await kit.open({ setup: REPOSITORY, folder: 'linked' })
    for (const target of ['.git', '.git/worktrees/linked']) {
      await run(`echo "gitdir: ${other.project.dir}/${target}" > .git`)
      expect(await run('git branch gained')).toMatch(/Permission denied|Read-only/)
    }
  })

  test.for(['sub', 'linked'])('the ready-made commit works from %s', async (folder) => {
    const { project, session, run } = await kit.open({ setup: REPOSITORY, folder })
    await session.command('/crystra new commit --from commit')
    await session.command('/crystra adopt commit --yes')
    await run('echo new > note.txt')
    const { text } = await session.say('commit')

    expect(text).toContain('Add a note')
    expect(project.git('-C', folder, 'show', '--format=%s', '--name-only')).toMatch(/^Add a note[^]*note.txt/)
  })

  test("a step's variables reach its command", async () => {
    const { project } = await kit.open()
    const steps = [
      { id: 'tool', run: 'mkdir tools; echo "echo from tool" > tools/tool; chmod +x tools/tool' },
      { id: 'added', run: 'tool; ls -d sub', env: { PATH: './tools:$PATH' } },
      {
        id: 'own',
        run: 'echo $PATH $HTTPS_PROXY $PRICE',
        env: { PATH: '${{ "/$HOME" }}', HTTPS_PROXY: 'mine', PRICE: '$HOME' },
      },
    ]
    const outputs = { added: '${{ steps.added.stdout }}', own: '${{ steps.own.stdout }}' }
    project.write(
      '.crystra/workflows/paths.yaml',
      JSON.stringify({ name: 'paths', description: 'Paths', steps, outputs }),
    )

    expect((await project.crystra(['run', 'paths', '--json'])).json).toMatchObject({
      outputs: { added: 'from tool\nsub', own: '/$HOME mine $HOME' },
    })
  })
})
