import { chmodSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { Workshop, workflow } from './workshop.ts'

afterEach(() => vi.unstubAllEnvs())

const verdicts = (replays) => replays.map(({ verdict }) => verdict)

/** The guard on commits cannot see into another program, so only the probe finds what this commits. */
const throughProgram = (command: string): string => `node -e 'child_process.execSync(process.argv[1])' '${command}'`

describe('a chore that edits two files', () => {
  const GUARD = '! grep -qx NAME users.txt || exit 1'
  const WORK = [GUARD, 'echo NAME >> users.txt', 'echo "- NAME" >> docs/users.md']
  async function taught(options = {}): Promise<Workshop> {
    const shop = new Workshop({
      'users.txt': 'root\n',
      'docs/users.md': '- root\n',
      '.gitignore': 'node_modules\n.env\n',
      'node_modules/a/index.js': '1',
      '.env': 'A=1\n',
    })
    await shop.turn('add user ada', ['cat users.txt', 'echo ada >> users.txt; echo "- ada" >> docs/users.md'], options)
    shop.sh('git commit -qam Ada')
    await shop.turn(
      'add user bo',
      [
        'cat users.txt',
        `sed -i '$a bo' ${JSON.stringify(join(shop.workspace, 'users.txt'))}`,
        "printf -- '- bo\\n' >> docs/users.md",
      ],
      options,
    )
    shop.sh('git commit -qam Bo')
    return shop
  }

  test('is reproduced in any way, and not by half the work, a stray change or a repeat', async () => {
    const shop = await taught()
    const judge = (...commands: string[]) => shop.judge(workflow('add user {name}', ...commands))

    expect(await judge('test -f node_modules/a/index.js', ...WORK)).toEqual(
      Array(2).fill({ verdict: 'reproduced', basis: 'snapshot' }),
    )
    expect((await judge(...WORK.slice(0, 2)))[0]).toMatchObject({
      verdict: 'wrong',
      detail: 'Unlike the workflow, the turn changed docs/users.md.',
      difference: expect.stringContaining('\n-- ada'),
    })
    expect((await judge(...WORK, 'touch notes'))[0].detail).toBe('Unlike the turn, the workflow created notes.')
    expect((await judge(...WORK, 'git tag v1'))[0].detail).toContain('put the tag v1 at')
    expect((await judge(...WORK.slice(1)))[1].detail).toContain('adds "- bo" twice')
    expect((await judge('false', ...WORK))[0]).toMatchObject({ verdict: 'handed-back' })
  })

  test('touches nothing real, whatever the workflow tries', async () => {
    const shop = await taught()
    let connections = 0
    const listen = async (address) => {
      const server = createServer((socket) => (connections++, socket.end()))
      await new Promise((resolve) => server.listen(address, () => resolve(null)))
      onTestFinished(() => void server.close())
      return server.address()
    }
    const { port } = await listen({ port: 0, host: '127.0.0.1' })
    const socket = await listen({ path: join(shop.root, 'socket') })
    const outside = join(shop.root, 'outside')
    writeFileSync(join(shop.root, 'home/credentials'), 'mine')
    const failure = async (command: string) => (await shop.judge(workflow('add user {name}', ...WORK, command)))[0]

    expect((await failure(`echo x > "${shop.workspace}/planted"`)).detail).toContain('created planted')
    expect((await failure(`echo x > ${outside}`)).detail).toContain('Read-only file system')
    expect((await failure(`cat ${shop.root}/home/credentials`)).detail).toContain('No such file')
    expect((await failure(`(echo x > /dev/tcp/127.0.0.1/${port}) || true`)).detail).toContain(
      'tried to connect to a server',
    )
    expect((await failure(`node -e 'require("net").connect("${socket}")'`)).verdict).toBe('handed-back')
    expect((await failure('rm -rf node_modules/a')).detail).toMatch(/removed the ignored node_modules\/a|Read-only/)
    expect((await failure('echo B=2 > .env')).detail).toContain('wrote the ignored .env')

    expect([connections, existsSync(outside), shop.sh('git status --short; cat .env node_modules/a/index.js')]).toEqual(
      [0, false, 'A=1\n1'],
    )
    shop.trial.close()
    expect(readdirSync(join(shop.folder, 'trials'))).toEqual([])
  })

  test('with no snapshot, is tried on the commit that agrees with the log', async () => {
    const shop = await taught({ isRecorded: false })

    expect(await shop.judge(workflow('add user {name}', ...WORK))).toEqual(
      Array(2).fill({ verdict: 'reproduced', basis: 'commit' }),
    )
    expect(verdicts(await shop.judge(workflow('add user {name}', ...WORK.slice(0, 2))))).toEqual(['wrong', 'wrong'])
  })
})

test('a socket in an ignored folder is out of reach, also where that folder has no overlay', async () => {
  const shop = new Workshop({ '.gitignore': 'a,b\n', 'a,b/data': '' })
  await shop.turn('mark it', ['echo 1 > a.txt'])
  let connections = 0
  const server = createServer((socket) => (connections++, socket.end()))
  await new Promise((resolve) => server.listen(join(shop.workspace, 'a,b/db'), () => resolve(null)))
  onTestFinished(() => void server.close())

  const replays = await shop.judge(workflow('mark it', `node -e 'require("net").connect("a,b/db")'`, 'echo 1 > a.txt'))

  expect([verdicts(replays), replays[0].basis, connections]).toEqual([['handed-back'], 'snapshot', 0])
})

test('commits, tags and pushes count, and the real remote is not reached', async () => {
  const shop = new Workshop({ VERSION: '1\n' })
  shop.sh('git init -qb main --bare ../remote; git remote add origin ../remote; git push -qu origin main')
  for (const name of ['2', '3'])
    await shop.turn(`release ${name}`, [
      `echo ${name} > VERSION && git commit -qam "Release ${name}" && git tag v${name} && git push -q origin main v${name}`,
    ])
  const remote = shop.sh('git ls-remote origin')
  const judge = (...commands: string[]) => shop.judge(workflow('release {name}', 'echo NAME > VERSION', ...commands))
  const COMMIT = 'git commit -m "Release NAME" VERSION; git tag vNAME'

  expect(verdicts(await judge(COMMIT, 'git push; git push --tags'))).toEqual(['reproduced', 'reproduced'])
  expect((await judge(COMMIT, 'git push'))[1].detail).toContain('the turn put the tag v3 on the remote origin')
  expect((await judge(COMMIT.replace('Release', 'Ship'), 'git push; git push --tags'))[0].detail).toContain('"Ship 2"')
  const sweep = 'git add -A; git commit -m "Release NAME"; git tag vNAME; git push; git push --tags'
  expect(verdicts(await judge(sweep))).toEqual(['reproduced', 'reproduced'])
  expect((await judge(throughProgram(sweep)))[1].detail).toContain('untracked .env')
  expect(shop.sh('git ls-remote origin')).toBe(remote)
})

test('with no state to try it on, a workflow still may not commit a secret', async () => {
  const shop = new Workshop({ 'a.txt': '' })
  shop.sh('echo 1 > a.txt')
  await shop.turn('save it', ['git add -A && git commit -qm Save'], { isRecorded: false })

  expect(
    (await shop.judge(workflow('save it', throughProgram('git add -A && git commit -qm Save'))))[0].detail,
  ).toContain('untracked .env')
})

test('a linked worktree is tried like any repository', async () => {
  const shop = new Workshop({ 'a.txt': '' })
  shop.sh(
    'mv .git ../main.git; rm a.txt; git -C ../main.git config core.bare true; git -C ../main.git worktree add -q "$PWD" -b side',
  )
  await shop.turn('save it', ['echo 1 > a.txt; git commit -qam Save'])

  expect(verdicts(await shop.judge(workflow('save it', 'echo 1 > a.txt', 'git commit -m Save a.txt')))).toEqual([
    'reproduced',
  ])
  expect(verdicts(await shop.judge(workflow('save it', 'echo 1 > a.txt')))).toEqual(['wrong'])
})

test('calls that reach outside are matched with the recorded ones, and never made', async () => {
  const shop = new Workshop({ 'log.txt': '' })
  const bin = join(shop.root, 'bin')
  mkdirSync(bin)
  writeFileSync(join(bin, 'gh'), `#!/bin/sh\necho made >> ${shop.root}/calls; echo "issue/$4"`)
  chmodSync(join(bin, 'gh'), 0o755)
  vi.stubEnv('PATH', `${bin}:${process.env.PATH}`)
  for (const [name, more] of [
    ['crash', ''],
    ['hang', ' --label bug'],
  ])
    await shop.turn(`report ${name}`, [
      `gh issue create --title ${name}${more}`,
      { tool: 'mcp__chat__post', args: { text: `issue/${name}` }, result: 'ok', effect: 'write' },
    ])
  const judge = (command: string, text = '${{ steps.run_1.stdout }}') =>
    shop.judge(`${workflow('report {name}', command)}  - { tool: mcp__chat__post, with: { text: "${text}" } }`)

  expect((await judge('gh issue create --label bug --title NAME'))[0]).toEqual({
    verdict: 'reproduced',
    basis: 'snapshot',
    untried: ['gh issue create', 'mcp__chat__post'].map((call) =>
      expect.stringContaining(`"${call}" cannot run in a trial`),
    ),
  })
  expect(verdicts(await judge('gh issue create --title crash'))).toEqual(['reproduced', 'wrong'])
  expect((await judge('echo issue/NAME'))[0].detail).toBe(
    'Unlike the workflow, the turn ran gh issue create --title crash.',
  )
  expect((await judge('gh issue create --title NAME', 'hello'))[0].detail).toContain('called mcp__chat__post')
  expect(shop.sh('cat ../calls')).toBe('made\nmade')
})

test('a command that needs the network must be kept as the turn had it', async () => {
  const shop = new Workshop({ 'a.txt': '' })
  const command = 'echo x > /dev/tcp/127.0.0.1/1'
  await shop.turn('publish', [
    'echo 1 > a.txt',
    { tool: 'bash', args: { command }, result: { stdout: '', stderr: '', exitCode: 0 }, effect: 'write' },
  ])

  expect((await shop.judge(workflow('publish', 'echo 1 > a.txt')))[0].verdict).toBe('wrong')
  expect((await shop.judge(workflow('publish', 'echo 1 > a.txt', command)))[0]).toMatchObject({
    verdict: 'reproduced',
    untried: [expect.stringContaining(command)],
  })
})

test('the answer is the effect of a chore that only reads', async () => {
  const shop = new Workshop({ 'jobs.csv': 'ada,late\nada,late\nada,done\nbo,late\n' })
  await shop.turn('how late is ada?', ['grep -c ada,late jobs.csv'], { answer: 'Ada has 2 late jobs (of 3).' })
  await shop.turn('how late is bo?', ['cat jobs.csv'], { answer: 'Just one job of bo is late.' })
  const judge = (pattern: string) =>
    shop.judge(
      `${workflow('how late is {name}', `grep -c ${pattern} jobs.csv`)}reply: Late jobs, \${{ steps.run_1.stdout }}.`,
    )

  expect(verdicts(await judge('^NAME,late'))).toEqual(['reproduced', 'reproduced'])
  expect((await judge('^NAME,'))[0].detail).toContain('Its reply does not say 2.')
})

test('archives and the time of day need not be the same', async () => {
  const shop = new Workshop({ 'logs/api.log': 'one\n', 'logs/web.log': 'two\n' })
  await shop.turn('archive api', ['tar czf api.tgz logs/api.log && rm logs/api.log'])

  expect(
    verdicts(
      await shop.judge(
        workflow('archive {name}', 'touch -d 2001-01-01 logs/NAME.log; tar czf NAME.tgz --remove-files logs/NAME.log'),
      ),
    ),
  ).toEqual(['reproduced'])
  expect(verdicts(await shop.judge(workflow('archive {name}', 'tar czf NAME.tgz logs; rm logs/NAME.log')))).toEqual([
    'wrong',
  ])
})

test('where the system cannot confine, nothing runs unless the person agrees', async () => {
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('darwin')
  onTestFinished(() => platform.mockRestore())
  for (const agrees of [false, true]) {
    const ask = vi.fn(async () => agrees)
    const shop = new Workshop({ 'a.txt': '' }, ask)
    await shop.turn('mark it', ['echo 1 > a.txt'])

    const [replay] = await shop.judge(workflow('mark it', 'printf "1\\n" > a.txt'))

    expect(ask.mock.calls).toEqual([['it is darwin']])
    expect(replay).toMatchObject(
      agrees ? { verdict: 'reproduced', untried: [expect.stringContaining('without confinement')] } : { basis: 'log' },
    )
  }
})
