import { readdirSync, readFileSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest'
import { bash, call, createRig, requestsOf, resultsOf, toolsIn, waitUntil, willCall } from '../rig/index.ts'
import { FIXTURES } from './fixtures.ts'

let rig, web, project, session
const results = (...steps) => resultsOf(rig, session, ...steps)
const script = async (code) => (await results(call('runtime_kit_ptc', { script: code })))[0]
const audit = async (filter = '') =>
  JSON.parse((await session.command(`/runtime_kit_audit_logs --json --session ${session.id} ${filter}`)).text)
const CHINESE = Array.from({ length: 400 }, (_, at) => `第${at}行：汉字每个占三个字节。`)

beforeAll(async () => {
  rig = await createRig({ profiles: ['web'], packages: ['crystra-runtime-kit', 'crystra-execution'] })
  rig.addPlugin('web', 'fixtures', FIXTURES)
  web = await rig.web()
})
beforeEach(async () => {
  project = rig.workspace({ 'zh.txt': `${CHINESE.join('\n')}\n`, 'wide.txt': '宽'.repeat(1900) })
  session = await web.session(project)
  rig.model.reset()
})
afterAll(() => rig?.close())

describe('the context budget', () => {
  test('no command or other tool gives over 4 KB', async () => {
    const shown = await results([
      bash('cat zh.txt; exit 3'),
      bash('seq 1 100000'),
      call('grep', { pattern: '汉字' }),
      call('crash', { times: 5000 }),
      call('x'.repeat(5000)),
      call('runtime_kit_ptc', { script: 'return "长".repeat(9000)' }),
    ])

    expect(shown.map((text) => Buffer.byteLength(text) <= 4096 && Buffer.byteLength(text) > 2000)).toEqual(
      Array(6).fill(true),
    )
    expect(shown.join('')).not.toContain('\uFFFD')
    expect(shown[0]).toMatch(/^第0行[^]*stored at[^]*第399行.*\n\[exit code: 3\]$/)
  })

  test('a file, a skill and a printed source file are whole', async () => {
    const text = CHINESE.join('\n')
    project.write('zh.md', text)
    project.write('.agents/skills/rules/SKILL.md', `---\nname: rules\ndescription: The rules.\n---\n${text}`)
    const shown = await results([
      call('read', { file_path: 'zh.md' }),
      call('skill', { name: 'rules' }),
      bash('cat zh.md'),
    ])

    expect(shown.map((each) => each.match(/第\d+行/g).length)).toEqual([400, 400, 400])
    expect(toolsIn(requestsOf(rig)[0])).toContain('skill')
  })

  test('all of a search that DSH caps is saved, and no copy of it has a secret', async () => {
    for (let at = 0; at < 120; at++) project.write(`many/a-file-with-quite-a-long-name-${at}.md`, '')
    project.write('zh.txt', `${CHINESE.join('\n')}\n汉字 password: Zq8vT3mXw9Lp2Rk7Yb4N\n`)
    const shown = await results([call('grep', { pattern: '汉字' }), call('glob', { pattern: 'many/*' })])
    const [matches, paths] = shown.map((text) => readFileSync(/stored at: (\S+)/.exec(text)[1], 'utf8'))

    expect(shown.join('')).not.toContain('could not be saved')
    expect(matches).toMatch(/^Found 401 matches[^]*第399行.*\nLine 401: 汉字 password: \[redacted:\w+\]$/)
    expect(paths.match(/\.md$/gm)).toHaveLength(120)
    const folder = dirname(/stored at: (\S+)/.exec(shown[0])[1])
    expect(readdirSync(folder).filter((name) => readFileSync(join(folder, name), 'utf8').includes('Zq8v'))).toEqual([])
  })

  test('colours hide no secret from the rules, and stay where there is none', async () => {
    project.write('a.log', '\x1B[1mpassword\x1B[0m: \x1B[32mHq73mXw9Lp2Rk7Yb4N\x1B[0m\n')
    const [secret, harmless] = await results([bash('cat a.log'), bash("printf '\\033[1mbold'")])

    expect(secret).toMatch(/^password: \[redacted:\w+\]/)
    expect(harmless).toBe('\x1B[1mbold')
  })

  test('a failure that DSH itself would drop is kept, with its place in the saved output', async () => {
    const [shown] = await results(bash("seq 5000; printf '9%%\\r\\033[31mFAIL\\033[0m adds tax\\n'; seq 50000; exit 1"))
    const saved = readFileSync(/stored at: (\S+)/.exec(shown)[1], 'utf8').split('\n')

    expect(shown).toContain('\nFAIL adds tax\n')
    expect([saved.indexOf('FAIL adds tax'), saved.length]).toEqual([5001, 55_003])
  })

  test('a long line is shown whole, or says where it is', async () => {
    const [short, long] = [600, 20_000].map((count) => JSON.stringify([...Array(count).keys()].map(String)))
    project.write('short.json', short)
    project.write('long.json', `first\n${long}\nlast\n`)
    const shown = await results(['short.json', 'long.json'].map((file_path) => call('read', { file_path })))

    expect(shown[0]).toContain(`1: ${short}\n\n(End of file`)
    expect(shown[1]).toContain('3: last\n\n(No more lines')
    expect((await readAll(/stored at: (\S+)/.exec(shown[1])[1])).join('')).toBe(long)
  })

  test('starting a job loads the tools for it', async () => {
    await results(bash('true', { run_in_background: true }))

    expect(
      requestsOf(rig)
        .slice(0, 2)
        .map((request) => toolsIn(request).includes('job_output')),
    ).toEqual([false, true])
  })

  async function readAll(file_path) {
    const lines = []
    for (let offset = 1; offset;) {
      const [page] = await results(call('read', { file_path, offset }))
      lines.push(...page.matchAll(/^\d+: (.*)$/gm).map(([, line]) => line))
      offset = Number(/offset=(\d+)/.exec(page)?.[1])
    }
    return lines
  }

  test('the rest of a file, and of one long line of output, can be read', async () => {
    const [output] = await results(bash("tr -d '\\n' < zh.txt"))

    expect(await readAll('zh.txt')).toEqual(CHINESE)
    expect((await readAll(/stored at: (\S+)/.exec(output)[1])).join('')).toBe(CHINESE.join(''))
  })

  test('a projection is shown, and a program gets the whole value', async () => {
    expect((await results(call('users', { count: 5000 })))[0]).not.toContain('bio')
    expect((await results(call('users')))[0]).toMatch(/^\[\{"id":1\}\]\n.*stored at/)
    expect(
      await script(
        'return [(await callTool("users"))[0].bio, (await callTool("read", {file_path: "zh.txt"})).lines.length]',
      ),
    ).toBe('["long",400]')
  })
})

describe('the fast path', () => {
  test('a message that matches a template calls no model, and may overwrite', async () => {
    await session.say('echo-chain:one')
    const turn = await session.say('echo-chain:two')

    expect([turn.text, project.read('echo.txt'), rig.model.requests]).toEqual(['Saved two', 'two', []])
  })

  test('ten repeats send at least 70% less input', async () => {
    const inputOf = async (text, ...steps) => {
      let bytes = 0
      const own = await web.session(project)
      for (let repeat = 0; repeat < 10; repeat++) {
        willCall(rig, ...steps)
        await own.say(text)
        bytes += JSON.stringify(rig.model.requests).length
      }
      return bytes
    }
    const byModel = await inputOf('echo and save this', call('echo', { text: 'a' }), bash('echo a > echo.txt'))

    expect((await inputOf('echo-chain:a')) / byModel).toBeLessThan(0.3)
  })

  test('a file is written back whole, and never over a later edit', async () => {
    const edited = `${'a long line '.repeat(9)}\n`.repeat(1500)
    project.write('n.txt', 'old\n')
    await session.say('append')
    project.write('n.txt', edited)
    project.write('ok', '')

    expect(JSON.stringify(await session.say('append'))).toContain('has changed since step 1 read it')
    await session.say('append')
    expect(project.read('n.txt')).toBe(`${edited}added`)
  })

  test('two sessions that send one message each get a run', async () => {
    const first = session.say('twice')
    await waitUntil(() => project.exists('order'))
    await (await web.session(project)).say('twice')
    await first

    expect(project.read('log')).toBe('one\none\n')
  })

  test('a failed step ends the plan', async () => {
    await session.command('/runtime_kit_fastpath "echo-chain:crash"')

    expect(JSON.stringify(await session.nextTurn())).toContain('Step 2 (crash) of the template')
    expect(project.exists('echo.txt')).toBe(false)
  })

  test('a message that a workflow claims too goes to the model, and the model cannot run a template', async () => {
    await project.crystra(['new', 'hello'])
    await project.crystra(['adopt', 'hello', '--yes'])
    willCall(rig, call('runtime_kit_fastpath', { template: 'ship' }))
    await session.say('hello for Ada')

    expect(requestsOf(rig).at(-1).messages.at(-1).content).toContain("only for the user's own message")
  })

  test('a restart repeats no finished step, and refuses an unfinished write', async () => {
    project.write('hold', '')
    session.say('ship 1').catch(() => {})
    await waitUntil(() => project.exists('log') && project.read('log').includes('two'))
    await web.kill()
    rmSync(join(project.dir, 'hold'))
    web = await rig.web()
    session = await web.session(project)

    expect((await session.command('/runtime_kit_audit_logs -t bash -r error -l 1 --json')).text).toMatch(
      /It may have taken effect.*echo two/,
    )
    expect(JSON.stringify(await session.say('ship 1'))).toContain('began and has not ended')
    await session.command('/runtime_kit_fastpath "ship 1" --skip')
    await session.nextTurn()
    expect((await session.say('ship 1')).text).toContain('done before')
    expect([project.read('log'), rig.model.requests]).toEqual(['one\ntwo\nthree\n', []])
  })
})

describe('a script', () => {
  test('loops over calls, and only its summary enters the context', async () => {
    const code =
      'let n = 0; for (const p of (await callTool("glob", {pattern: "*.txt"})).paths) n += (await callTool("read", {file_path: p})).totalLines; console.log("lines"); return {n}'

    expect(await script(code)).toBe('lines\n{"n":401}')
    expect(JSON.stringify(rig.model.requests)).not.toContain('汉字')
    expect((await audit('-t read')).map(({ shownBytes }) => shownBytes)).toEqual([0, 0])
  })

  test('runs as a command, with no model', async () => {
    await session.command(`/runtime_kit_ptc 'callTool("echo", {"text":"hi"})'`)

    expect([(await session.nextTurn()).text, rig.model.requests]).toEqual(['{"text":"hi"}', []])
  })

  test.each([
    [
      '[typeof process, typeof require, typeof fetch, callTool.constructor("return typeof process")()].join()',
      /^(undefined,?){4}$/,
    ],
    ['await import("node:fs")', /failed/],
    ['await callTool("run_code", {code: "1"})', /cannot call run_code/],
    ['const all = []; for (;;) all.push("x".repeat(1e6) + all.length)', /out of memory/],
    ['const f = () => f() + 1; f()', /stack overflow/],
    ['for (;;) await callTool("echo", {text: ""})', /more than 500 tool calls/],
    ['return 1 +', /SyntaxError/],
    ['callTool("crash"); return "done"', /did not await calls that failed/],
    ['(await callTool("bash", {command: "seq 50000", description: "x"})).stdout.text.length', /^288894$/],
    ['try { await callTool("crash") } catch (error) { return error.message }', /TOOL_CRASHED/],
  ])('%s', async (code, expected) => expect(await script(code)).toMatch(expected))

  test('that never ends can be cancelled, and stalls nothing', async () => {
    const running = results(
      call('runtime_kit_ptc', {
        script: 'await callTool("bash", {command: "touch began", description: "x"}); for (;;);',
      }),
    )
    await waitUntil(() => project.exists('began'))
    await session.cancel()
    await running

    expect(await script('1 + 1')).toBe('2')
  })
})

describe('calls', () => {
  const ORDER = /^(\+r){8}(-r|\+r){10}\+w-w\+r-r$/

  test('eight reads overlap, and a write waits for them', async () => {
    await results([...Array(9).fill(call('slow_read')), call('slow_write'), call('slow_read')])

    expect(project.read('order')).toMatch(ORDER)
    expect(project.read('order')).toMatch(/^(\+r){8}-r/)
  })

  test('so do those of a script', async () => {
    await script(
      'await Promise.all([...Array(9).fill("slow_read"), "slow_write", "slow_read"].map((name) => callTool(name)))',
    )

    expect(project.read('order')).toMatch(ORDER)
  })

  test("the host's own searches and read-only commands start together", async () => {
    await results([bash('cat zh.txt'), call('grep', { pattern: 'a' }), bash('touch b')])
    const types = (await session.events()).flatMap(({ type }) => /^tool\/(call|result)$/.exec(type)?.[1] ?? [])

    expect(types).toEqual(['call', 'call', 'result', 'result', 'call', 'result'])
  })

  test('a crash, a hang and bad arguments are structured errors, and the session goes on', async () => {
    const shown = await results(call('crash'), call('hang'), call('echo', { text: 1 }), call('echo', { text: 'on' }))

    expect(shown.map((text) => JSON.parse(text.replace('Error: ', '')))).toMatchObject([
      { code: 'TOOL_CRASHED', tool: 'crash', message: '坏了' },
      { code: 'TOOL_TIMEOUT' },
      { code: 'INVALID_ARGS' },
      { text: 'on' },
    ])
  })

  test('a registration unwinds with its plugin', async () => {
    const listed = async () =>
      (await session.command('/runtime_kit_registry_tools')).text +
      (await session.command('/runtime_kit_registry_templates')).text
    expect((await listed()).match(/^passing/gm)).toHaveLength(2)
    await session.command('/unload')
    await session.idle()

    expect(await listed()).not.toContain('passing')
    expect((await results(call('passing')))[0]).toMatch(/unknown tool/i)
  })

  test("a workflow's agent step works with the subagent layer off, and is audited", async () => {
    project.write(
      '.crystra/workflows/judge.yaml',
      'name: judge\nsteps:\n  - id: a\n    agent: { prompt: Look, tools: [read] }\nreply: ${{ steps.a.text }}\n',
    )
    rig.model.replies({ toolCalls: [call('read', { file_path: 'zh.txt' })] }, { text: 'Seen.' })
    const { stdout } = await project.crystra(['run', 'judge'])

    expect(stdout).toContain('Seen.')
    expect(requestsOf(rig).at(-1).messages.at(-1).content).toContain(CHINESE.at(-1))
    expect((await session.command('/runtime_kit_audit_logs -t crystra_run')).text).toContain('judge')
  })

  test('an agent step without tools has its prompt redacted, and its request audited', async () => {
    const key = 'sk-w8Kn3Yq0Sa5Ub9Mc2Je7Gf4Hr6Ov1Xz'
    project.write('change.diff', `+api_key = "${key}"\n+retries = 3\n`)
    project.write(
      '.crystra/workflows/describe.yaml',
      "name: describe\nsteps:\n  - { id: diff, run: cat change.diff }\n  - agent: { prompt: 'Describe ${{ steps.diff.stdout }}' }\n",
    )
    rig.model.replies({ text: 'Seen.', usage: { input: 70, output: 5 } })
    await session.command('/crystra run describe')
    await waitUntil(() => rig.model.requests.length > 0)
    await session.idle()

    expect(rig.model.requests.map(({ body }) => body.messages.map(({ content }) => content))).toEqual([
      [expect.stringMatching(/^Describe \+api_key = "\[redacted:\w+\]"\n\+retries = 3/)],
    ])
    expect((await audit()).filter(({ action }) => action === 'model')).toMatchObject([{ tokens: 75 }])
  })
})

test('the audit has calls, approvals, denials and tokens, and no secret', async () => {
  const key = 'sk-q7Lm2Zr9Tb4Vc8Nd1Kf6Hg3Js5Pw0Ya'
  const wider = { sandbox_permissions: 'danger-full-access', justification: 'To try' }
  const turn = results(bash(`echo "a\n${key}" | wc -c`), bash('true', wider), bash('true', wider))
  await (await session.nextApproval()).allow()
  await (await session.nextApproval()).reject()
  await turn

  expect((await audit('-t bash')).map(({ action, decision }) => `${action} ${decision}`)).toEqual([
    'read rejected',
    'approval rejected',
    'read approved',
    'approval approved',
    'read allowed',
  ])
  expect(JSON.parse((await session.command(`/runtime_kit_metrics --json --session ${session.id}`)).text)).toMatchObject(
    {
      modelTokens: 440,
      approved: 1,
      tools: [{ tool: 'bash', calls: 3, denied: 1 }],
    },
  )
  await session.command('/runtime_kit_audit_logs --export all.jsonl')
  expect(project.read('all.jsonl')).toContain('n[redacted]')
  expect((await session.command('/runtime_kit_audit_logs --verify')).text).toContain('is intact')
  expect(await session.command('/runtime_kit_audit_logs -s 2026-02-30')).toMatchObject({ kind: 'error' })
})
