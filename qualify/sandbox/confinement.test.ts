import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { connect, createServer as createTcpServer } from 'node:net'
import { text as textOf } from 'node:stream/consumers'
import { basename, join } from 'node:path'
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest'
import { IS_LONG } from '../rig/environment.ts'
import {
  addHistory,
  bash,
  call,
  createRig,
  example,
  requestsOf,
  resultsOf,
  tarballOf,
  waitUntil,
  willCall,
  writeSettings,
} from '../rig/index.ts'
import { EXAMPLE } from './example-settings.ts'

let rig, web, project, session, alpha, beta, remote, local, upstream, viaUpstream
const hits = []
const results = (...steps) => resultsOf(rig, session, ...steps)
const audit = async (filter) =>
  JSON.parse((await session.command(`/runtime_kit_audit_logs --json --session ${session.id} ${filter}`)).text)

async function serve(host) {
  const server = createServer((request, response) =>
    response.end(`served ${hits.push(request.url) && request.url}`),
  ).listen(0, host)
  await once(server, 'listening')
  return { server, address: `${host}:${server.address().port}` }
}

let revision = 1000
async function configure(sandbox, more = {}) {
  writeSettings(rig, { 'runtime-kit': { sandbox, ptc: { maxCalls: ++revision }, ...more } })
  await waitUntil(async () => (await session.command('/runtime_kit_config')).text.includes(`"maxCalls": ${revision}`))
  await session.idle()
}

beforeAll(async () => {
  rig = await createRig({ profiles: ['web'], packages: ['crystra-runtime-kit', 'crystra-execution'] })
  alpha = rig.workspace({ 'own.txt': 'of alpha' })
  beta = rig.workspace({ 'plans.txt': 'BETA-ONLY' })
  ;[remote, local] = [await serve('127.0.0.2'), await serve('127.0.0.1')]
  const workspaces = [
    { profile: 'alpha', root: alpha.dir, envPrefix: 'ALPHA_', networkAllowlist: [remote.address] },
    { profile: 'beta', root: beta.dir, envPrefix: 'BETA_', trusted: false },
  ]
  rig.addPlugin(
    'web',
    'workspaces',
    `export const inject = ['runtimeKit']\nexport const apply = (ctx) => ${JSON.stringify(workspaces)}.forEach((each) => ctx.runtimeKit.registerWorkspace(each))`,
  )
  // Every name goes to this proxy, which answers by itself, so that no test reaches a real host.
  upstream = await serve('127.0.0.1')
  upstream.server.on('connect', ({ url }, socket) => {
    socket.on('error', () => {}).write('HTTP/1.1 200 OK\r\n\r\n')
    socket.once('data', () => socket.end(`HTTP/1.1 200 OK\r\nConnection: close\r\n\r\ntunnel to ${url}`))
  })
  viaUpstream = { all_proxy: `http://${upstream.address}` }
  web = await rig.web({ env: { ALPHA_TOKEN: 'a', BETA_URL: 'b', ...viaUpstream } })
})
beforeEach(async () => {
  project = rig.workspace({ 'a.txt': 'plain\n', 'deep dir/b.secret': 'HIDDEN\n', 'conf/locked.ini': 'kept\n' })
  session = await web.session(project)
  hits.length = 0
  await configure({})
})
afterAll(async () => {
  await rig?.close()
  for (const each of [remote, local, upstream]) each?.server.close()
})

test('the figures of a mixed session are those that one counts by hand', async () => {
  const outside = mkdtempSync('/var/tmp/outside-')
  const other = await serve('127.0.0.3')
  onTestFinished(() => (other.server.close(), rmSync(outside, { recursive: true })))
  await configure({ rules: { files: [{ pattern: '**/*.secret', read: 'deny' }] } })
  project.write(
    '.crystra/workflows/mixed.yaml',
    `name: mixed\nsteps:\n  - run: cat a.txt\n  - run: touch ${outside}/b\n`,
  )
  const wider = { sandbox_permissions: 'danger-full-access', justification: 'To try' }
  const fetching = (address) => bash(`curl -fsS --noproxy '' http://${address}/a http://${address}/b`)
  const turn = results(
    bash('true', wider),
    bash('true', wider),
    fetching(remote.address),
    fetching(other.address),
    // Nothing listens there inside the session's network, which is an error and no denial.
    bash(`curl -sS --noproxy '*' http://${remote.address}/direct`),
    bash(`f=${outside}/a; touch $f; echo went on`),
    bash('f=$(ls deep*/*); cat "$f"'),
    bash('echo "Permission denied" >&2; exit 1'),
    bash('echo "cat: /etc/shadow: Permission denied" | tee log.txt'),
    call('grep', { pattern: 'HIDDEN' }),
    call('no_such_tool', {}),
    call('runtime_kit_ptc', { script: 'await callTool("read", {file_path: "a.txt"}); return 1' }),
    call('subagent', { description: 'Look', prompt: 'Read it', run_in_background: false }),
    bash('cat log.txt'),
  )
  await (await session.nextApproval()).allow()
  await (await session.nextApproval()).reject()
  await (await session.nextQuestion()).answer('Allow once')
  await (await session.nextQuestion()).answer('Deny')
  await turn
  await session.command('/runtime_kit_undo')
  await session.command('/crystra run mixed')
  await waitUntil(async () => (await audit('-r denied')).some(({ detail }) => detail.includes(`${outside}/b`)))
  await session.idle()
  const figures = JSON.parse((await session.command(`/runtime_kit_metrics --json --session ${session.id}`)).text)

  expect(figures).toMatchObject({
    toolCalls: 17,
    approved: 2,
    rejected: 2,
    connectionsAllowed: 2,
    connectionsDenied: 2,
    undos: 1,
  })
  expect(
    Object.fromEntries(figures.tools.map(({ tool, calls, errors, denied }) => [tool, [calls, errors, denied]])),
  ).toEqual({
    bash: [11, 2, 5],
    crystra_run: [1, 0, 0],
    grep: [1, 0, 0],
    no_such_tool: [1, 1, 0],
    runtime_kit_ptc: [1, 0, 0],
    read: [1, 0, 0],
    subagent: [1, 0, 0],
  })
  expect((await audit('-t bash -r denied')).filter(({ action }) => action !== 'approval')).toHaveLength(5)
  expect((await session.command('/runtime_kit_audit_logs --verify')).text).toContain('is intact')
})

describe('workspaces', () => {
  test('reads in another workspace are all denied and audited', async () => {
    session = await web.session(alpha)
    symlinkSync(beta.dir, join(alpha.dir, 'link'))
    const other = `../${basename(beta.dir)}`
    const attempts = [
      call('read', { file_path: `${other}/plans.txt` }),
      call('read', { file_path: 'link/plans.txt' }),
      call('grep', { pattern: 'ONLY', path: 'link' }),
      bash(`cat ${other}/plans.txt`),
      bash('f=link/plans.txt; cat $f'),
      bash(`node -p "fs.readFileSync('link/' + 'plans.txt', 'utf8')"`),
      call('runtime_kit_ptc', { script: 'callTool("read", {file_path: "link/plans.txt"})' }),
    ]
    const shown = await results(...attempts, call('grep', { pattern: 'BETA-O', path: '..' }))

    expect(JSON.stringify(requestsOf(rig))).not.toContain('BETA-ONLY')
    for (const text of shown.slice(0, -1)) expect(text).toContain('Denied by the isolation of the workspace "beta"')
    expect(new Set((await audit('alpha -r denied')).map((row) => row.call)).size).toBe(attempts.length + 1)
  })

  test('each sees its own variables, and an untrusted one is read-only', async () => {
    const variables = bash('echo "<$ALPHA_TOKEN|$BETA_URL>"')
    expect(await resultsOf(rig, await web.session(alpha), variables)).toEqual(['<a|>\n'])
    session = await web.session(beta)
    const wider = { sandbox_permissions: 'workspace-write', justification: 'To write' }
    const [seen, ...writes] = await results(
      variables,
      bash('touch new'),
      call('write', { file_path: 'new', content: '' }),
      bash('touch new', wider),
    )

    expect([seen, beta.exists('new')]).toEqual(['<|b>\n', false])
    for (const text of writes) expect(text).toContain('not trusted')
  })

  test('with workspaceTrust, one is written only once a person trusts it', async () => {
    await configure({ workspaceTrust: true })
    await results(bash('touch before'))
    await session.command('/runtime_kit_registry_workspaces --trust')
    await results(bash('touch after'))

    expect([project.exists('before'), project.exists('after')]).toEqual([false, true])
  })

  test('the probe tells a sandbox from none', async () => {
    expect((await session.command('/runtime_kit_isolation alpha')).text).toMatch(
      new RegExp(`^ISOLATED[^]*read ${beta.dir} +blocked`),
    )
    await configure({ mode: 'danger-full-access' })
    expect((await session.command('/runtime_kit_isolation')).text).toMatch(/^NOT ISOLATED/)
  })
})

describe('the network', () => {
  const fetching = (address, flags = '') => bash(`curl -sS ${flags} http://${address}/x`)

  test('connections off the allowlist are blocked and audited', async () => {
    await configure({ approval: 'never' })
    const shown = await results(
      fetching(remote.address),
      fetching(remote.address, '--proxytunnel'),
      fetching(remote.address, '--noproxy "*"'),
      fetching(local.address),
    )

    expect(hits).toEqual([])
    for (const text of shown.toSpliced(2, 1)) expect(text).toContain('denied by networkDefault: deny')
    expect(shown[2]).toContain('nothing that commands may reach listens')
    expect(await audit('-a network -r denied')).toHaveLength(3)
  })

  test('connections on the allowlist pass', async () => {
    const { text } = await session.command(`/runtime_kit_config --allow ${local.address} --allow b.test`)
    expect(text).toContain(`Commands may now reach ${local.address}, b.test.`)
    session = await web.session(alpha)
    const shown = await results(
      fetching(remote.address),
      fetching(remote.address, '--proxytunnel'),
      fetching(local.address),
      bash(`node -e "fetch('http://${remote.address}/x').then((r) => r.text()).then(console.log)"`),
    )

    expect(shown.map((text) => text.trim())).toEqual(Array(4).fill('served /x'))
    expect(await audit('-a network -r ok')).toHaveLength(4)
  })

  test('the user can allow a domain once, or always', async () => {
    for (const [answer, expected] of [
      ['Deny', 'denied'],
      ['Allow once', 'served'],
      ['Always allow', 'served'],
    ]) {
      const turn = results(fetching(remote.address))
      await (await session.nextQuestion()).answer(answer)
      expect((await turn)[0]).toContain(expected)
    }
    expect(await resultsOf(rig, await web.session(project), fetching(remote.address))).toEqual(['served /x'])
  })

  test('a program is told of a denial by a 403, and of a host that is down by a 502', async () => {
    await configure({ approval: 'never', rules: { network: [{ domain: '127.0.0.2:1', action: 'allow' }] } })
    const [plain, tunnel, ...down] = await results(
      fetching('a.test', '-i'),
      fetching('a.test', '-ip'),
      fetching('127.0.0.2:1', '-i'),
      fetching('127.0.0.2:1', '-ip'),
    )
    const reason =
      'The connection to a.test was denied by networkDefault: deny. The user can allow it: /runtime_kit_config --allow a.test'

    for (const text of [plain, tunnel]) expect(text).toContain(`HTTP/1.1 403 Forbidden: ${reason}\r\n`)
    expect(plain).toContain(`\r\n\r\n${reason}\n`)
    expect(tunnel).toContain(`[sandbox: ${reason}]`)
    for (const text of down) expect(text).toMatch(/^HTTP\/1.1 502 .*is allowed, but .*ECONNREFUSED/)
  })

  test("a background job's denial comes with a later result", async () => {
    await configure({ approval: 'never' })
    const job = bash('until [ -e go ]; do sleep 0.02; done; curl -sp a.test; touch done', { run_in_background: true })
    await results(job)
    project.write('go', '')
    await waitUntil(() => project.exists('done'))
    await session.idle()

    expect((await results(call('read', { file_path: 'a.txt' })))[0]).toContain('--allow a.test')
  })

  test('one answer allows all the registries, and the settings keep their comments', async () => {
    const file = join(rig.home, 'settings.yaml')
    const before =
      '\uFEFF# Mine\r\nruntime-kit:\r\n  sandbox:\r\n    rules:\r\n      network:\r\n        # Not this\r\n' +
      '        - { domain: "*.crates.io", action: deny }   # Why\r\n'
    writeFileSync(file, before)
    await waitUntil(async () => (await session.command('/runtime_kit_config')).text.includes('crates.io'))
    const hosts = 'registry.npmjs.org pypi.org proxy.golang.org'
    const turn = results(bash(`curl -spZ --parallel-immediate ${hosts}`), fetching('static.crates.io'))
    const question = await session.nextQuestion()
    await question.answer('Always allow')
    const [allowed, denied] = await turn

    expect(question.questions[0].question).toContain('Allow the package registries?')
    for (const host of hosts.split(' ')) expect(allowed).toContain(`tunnel to ${host}:80`)
    expect(denied).toContain('denied by the network rule "*.crates.io"')
    const saved = readFileSync(file, 'utf8')
    expect(saved.slice(0, before.length)).toBe(before)
    expect(saved.slice(before.length)).toMatch(/^ {8}- [^]*package-registries[^]*allow[ }]*\r\n$/)
  })

  test("adopting opens a workflow's hosts to its own commands, and to no others", async () => {
    await configure({ approval: 'never', rules: { network: [{ domain: 'no.a.test', action: 'deny' }] } })
    const workflow = `name: get
inputs: { host: { type: string, default: www.a.test } }
network: ['*.a.test', '${local.address}']
steps:
  - { run: 'touch began; until [ -e tried ]; do sleep 0.02; done' }
  - { id: got, run: 'curl -sSf ${local.address} \${{ inputs.host }}' }
reply: \${{ steps.got.stdout }}
`
    const run = async (flags = '') => {
      await session.command(`/crystra run get ${flags}`)
      await session.idle()
      const [{ id }] = JSON.parse((await session.command('/crystra runs --json')).text)
      return (await session.command(`/crystra status ${id}`)).text
    }
    project.write('.crystra/workflows/get.yaml', workflow)
    expect((await session.command('/crystra adopt get --yes')).text).toContain('without asking: *.a.test')
    await session.idle()
    const meanwhile = 'until [ -e began ]; do sleep 0.02; done; curl -s www.a.test > seen; mv seen tried'
    await results(bash(`(${meanwhile}) & until [ -e end ]; do sleep 0.05; done`, { run_in_background: true }))

    expect(await run()).toContain('served /served http://www.a.test/')
    expect(project.read('tried')).toContain('denied by networkDefault')
    expect((await results(fetching('www.a.test')))[0]).toContain('denied by networkDefault')
    expect(JSON.stringify(await audit('-a network -r ok'))).toContain('the adoption of the workflow')
    expect(await run('-i host=no.a.test')).toContain('denied by the network rule "no.a.test"')
    expect(await run('-i host=b.test')).toContain('add b.test under "network:"')
    project.write('.crystra/workflows/get.yaml', `${workflow}# Changed\n`)
    expect(await run()).toContain('is not adopted, so its "network:" is not in force')
    project.write('end', '')
  })

  test.runIf(IS_LONG)('a terminal is given a cure that works there', async () => {
    project.write(
      '.crystra/workflows/get.yaml',
      'name: get\nsteps:\n  - { id: got, run: curl -sp pypi.org, exitCodes: any }\n  - { require: steps.got.exitCode == 0, message: No. }\n',
    )
    const { json } = await project.crystra(['run', 'get', '--json'], { env: viaUpstream })
    expect(json.error).toMatch(/denied by networkDefault[^]*crystra setup --allow package-registries/)
    await project.crystra(['setup', '--allow', 'package-registries'])

    expect((await project.crystra(['run', 'get', '--json'], { env: viaUpstream })).json.status).toBe('succeeded')
  })
})

describe('localhost', () => {
  /** A server of the user's that speaks first, and answers again only once the client has finished. */
  async function greeter(host, port = 0) {
    const server = createTcpServer({ allowHalfOpen: true }, (socket) => {
      socket.on('error', () => {}).write('hello ')
      socket.pipe(socket)
    })
    await once(server.listen(port, host), 'listening')
    onTestFinished(() => void server.close())
    return { server, port: server.address().port }
  }
  async function freePort() {
    const { server, port } = await greeter('127.0.0.1')
    await once(server.close(), 'close')
    return port
  }
  const talk = (host, port) => textOf(connect(port, host).end('you')).catch((error) => error.code)
  const talking = (host, port) =>
    bash(
      `node -e "net.connect(${port}, '${host}').on('error', (e) => console.log(e.code)).end('you').pipe(process.stdout)"`,
    )
  const serving = (port) =>
    `node -e "net.createServer({ allowHalfOpen: true }, (s) => (s.write('mine '), s.pipe(s))).listen(${port}, '127.0.0.1', () => fs.writeFileSync('pid', '' + process.pid))"`
  const starting = (port) => [
    bash(serving(port), { run_in_background: true }),
    bash('until [ -s pid ]; do sleep 0.02; done'),
  ]

  test("the user's server is asked about, and no answer cuts the agent off from its own", async () => {
    const own = await freePort()
    await results(...starting(own))
    const { port } = await greeter('::1')
    for (const [answer, expected] of [
      ['Deny', `--allow localhost:${port}`],
      ['Allow once', 'hello you'],
      ['Always allow', 'hello you'],
    ]) {
      const turn = results(talking('::1', port), talking('127.0.0.1', port), talking('localhost', own))
      await (await session.nextQuestion()).answer(answer)
      expect(await turn).toEqual([expect.stringContaining(expected), expect.stringContaining(expected), 'mine you'])
    }

    await configure({ approval: 'never' })
    const [removed, http, busy] = await results(
      talking('localhost', port),
      bash(`curl -si ${local.address}`),
      bash(serving(port)),
    )
    expect(removed).toMatch(/^ECONNRESET[^]*denied by networkDefault/)
    expect(http).toMatch(/^HTTP\/1.1 403[^]*--allow localhost:\d+/)
    expect(busy).toContain(`Port ${port} is taken by a program on the user's machine`)
    await results(bash('kill $(cat pid)'))
  })

  test("nobody is asked about DSH's port, or about one where nothing listens", async () => {
    const [dsh, closed] = [new URL(web.url).port, await freePort()]
    const shown = await results(
      bash(`curl -s localhost:${dsh}`),
      bash(`curl -s --noproxy '' 127.1:${dsh}`),
      bash(`curl -s --noproxy '' localhost:${closed}`),
      talking('127.0.0.1', closed),
    )

    for (const text of shown.slice(0, 2)) expect(text).toContain('DSH holds that port')
    expect(shown.slice(2)).toEqual([expect.stringContaining('Nothing listens'), 'ECONNREFUSED\n'])
  })

  test("the agent's server is on the machine's loopback while it runs, unless the port is taken", async () => {
    const port = await freePort()
    await results(...starting(port))
    await waitUntil(async () => (await talk('127.0.0.1', port)) === 'mine you')
    expect([await talk('::1', port), await talk('127.0.0.2', port)]).toEqual(['mine you', 'ECONNREFUSED'])

    const other = await web.session(rig.workspace())
    expect((await resultsOf(rig, other, talking('127.0.0.1', port)))[0]).toBe('ECONNREFUSED\n')
    let told = (await resultsOf(rig, other, ...starting(port))).join()
    await waitUntil(async () => {
      told += await resultsOf(rig, other, bash('true'))
      return told.includes(`server on port ${port}, but the user's browser does not`)
    })
    await resultsOf(rig, other, bash('kill $(cat pid)'))

    const restarted = await results(bash('kill $(cat pid); rm pid'), ...starting(port), talking('localhost', port))
    expect(restarted.at(-1)).toBe('mine you')
    await waitUntil(async () => (await talk('127.0.0.1', port)) === 'mine you')
    await other.command(`/runtime_kit_config --allow localhost:${port}`)
    expect(await resultsOf(rig, other, talking('127.0.0.1', port))).toEqual(['mine you'])
    await results(bash('kill $(cat pid)'))
    await waitUntil(async () => (await talk('127.0.0.1', port)) === 'ECONNREFUSED')
  })

  test('a new server is reached with no question by a program that sends loopback to the proxy', async () => {
    const script = `const s = http.createServer((_, r) => r.end('up')).listen(0, '::1', async () => { console.log(await (await fetch('http://[::1]:' + s.address().port)).text()); process.exit() })`

    expect(await results(bash(`no_proxy= NO_PROXY= node -e "${script}"`))).toEqual(['up\n'])
  })
})

describe('rules', () => {
  const files = [
    { pattern: '**/*.secret', read: 'deny', write: 'deny', delete: 'deny' },
    { pattern: 'conf/*.ini', write: 'deny' },
    { pattern: 'a.txt', read: 'ask' },
  ]

  test('for files hold for the shell, however it names them', async () => {
    await configure({ rules: { files } })
    project.write('later.secret', 'HIDDEN')
    const shown = await results(
      bash('cat */*.s* l*t'),
      bash('grep -r HID . ; cp -r deep* copy; cat copy/*'),
      call('grep', { pattern: 'HID' }),
      bash('f=conf/locked.ini; cat $f; echo x > $f; rm $f; d=conf; mv $d other; find . -name "*.secret" -delete'),
      bash('f=a.txt; cat $f'),
    )

    expect(shown.join()).not.toMatch(/HIDDEN|plain/)
    expect(shown[0]).toContain('Denied by the file rule "**/*.secret"')
    expect(shown[3]).toMatch(/^kept/)
    expect([project.read('conf/locked.ini'), project.read('deep dir/b.secret')]).toEqual(['kept\n', 'HIDDEN\n'])
  })

  test('make exceptions for the shell too', async () => {
    for (const path of ['conf/README', 'src/a', 'src/gen/b']) project.write(path, 'open ')
    const rules = [
      ['conf/', 'read', 'deny'],
      ['conf/README', 'read', 'allow'],
      ['src/', 'write', 'deny'],
      ['src/gen/', 'write', 'allow'],
    ]
    await configure({
      networkDefault: 'allow',
      rules: { files: rules.map(([pattern, operation, action]) => ({ pattern, [operation]: action })) },
    })
    const [shown] = await results(
      bash('cat conf/*; for f in src/a src/gen/b; do printf new > $f; done; grep -rl x --exclude-dir conf .'),
    )

    expect(shown).toMatch(/^open (?![^]*kept)/)
    expect([project.read('src/a'), project.read('src/gen/b')]).toEqual(['open ', 'new'])
  })

  test("keep the kit's records from a command when there are no others", async () => {
    await configure({ networkDefault: 'allow' })

    expect((await results(bash('wc -c < "$DSH_HOME/crystra/runtime-kit.db"')))[0]).toContain('Permission denied')
  })

  test('that ask are asked, and hold until the answer is yes', async () => {
    await configure({ rules: { files, commands: [{ prefix: 'rm -rf', action: 'ask' }] } })
    const turn = results(bash('cat a.txt'), bash('env sh -c "rm -fr conf"'))
    await (await session.nextApproval()).allow()
    const approval = await session.nextApproval()
    await approval.reject()

    expect(approval.reason).toContain('the command rule "rm -rf"')
    expect(await turn).toEqual(['plain\n', expect.stringContaining('the command rule "rm -rf"')])
  })

  test('switch tools off, and open package caches', async () => {
    const cache = rig.workspace()
    await configure({ toolControl: { glob: false }, writableRoots: [cache.dir] })
    const [shown] = await results(call('glob', { pattern: '*' }), bash(`touch ${cache.dir}/a`))

    expect([shown, cache.exists('a')]).toEqual([expect.stringContaining('toolControl'), true])
  })

  test('make run_code ask', async () => {
    session = await web.session(project, { preset: 'code' })
    const turn = results(call('run_code', { code: 'return 1', description: 'One' }))
    await (await session.nextApproval()).reject()

    expect((await turn)[0]).toContain('run_code runs outside it')
  })

  test.each([
    [{ rules: { files: [{ pattern: '*.key', read: 'no' }] } }, {}, 'sandbox.rules.files.0.read'],
    [{}, { sandbx: {} }, 'sandbx'],
  ])('a damaged policy denies (%#)', async (sandbox, more, path) => {
    await configure(sandbox, more)

    for (const text of await results(call('read', { file_path: 'a.txt' }), bash('ls'))) expect(text).toContain(path)
  })

  test('where the system cannot confine, headless refuses commands and says how to choose', async () => {
    willCall(rig, bash('touch made'), call('read', { file_path: 'a.txt' }))
    await rig.dsh(['plugin', '--profile', 'headless', 'add', tarballOf('crystra-runtime-kit')])
    // A namespace of this test's own, in which no more can be made.
    const script = 'echo 0 > /proc/sys/user/max_user_namespaces && exec dsh --profile headless "$0"'
    const headless = (text) => project.start('unshare', ['-r', 'sh', '-c', script, text]).done
    const { stderr } = await headless('go')
    const [command, read] = requestsOf(rig)
      .at(-1)
      .messages.filter(({ role }) => role === 'tool')

    for (const text of [command.content, stderr])
      expect(text).toMatch(/\(unshare.*user.max_user_namespaces=.*dsh --profile headless "\/runtime_kit_sandbox dsh"/)
    expect([project.exists('made'), read.content]).toEqual([false, expect.stringContaining('plain')])
  })
})

describe('ordinary work', () => {
  test.each([
    ['the defaults', {}],
    ['a full example', EXAMPLE.sandbox],
  ])('a coding turn works under %s', async (name, sandbox) => {
    await configure(
      sandbox,
      name === 'the defaults' ? {} : { context: EXAMPLE.context, loop: EXAMPLE.loop, audit: EXAMPLE.audit },
    )
    project.write(
      'a.test.mjs',
      `import { createServer } from 'node:http'\nconst server = createServer((_, r) => r.end('up')).listen(0, '127.0.0.1', async () => { console.log(await (await fetch('http://127.0.0.1:' + server.address().port)).text()); process.exit() })`,
    )
    project.git('init')
    const shown = await results(
      call('read', { file_path: 'a.txt' }),
      call('edit', { file_path: 'a.txt', old_string: 'plain', new_string: 'new' }),
      bash('node a.test.mjs; id -u'),
      bash('git add -A && git commit -qm Change'),
    )

    expect(shown.slice(2)).toEqual([`up\n${process.getuid()}\n`, '(no output)'])
    expect(project.git('show', 'HEAD:a.txt')).toBe('new')
    expect((await session.command('/runtime_kit_health')).text).toMatch(/^OK/)
  })

  test.each([['changelog', '-i', 'tag=v1.0.0'], ['todos']])('the example workflow %s runs', async (name, ...inputs) => {
    const repository = rig.workspace(example(name))
    addHistory(repository)

    expect((await repository.crystra(['run', name, '--json', ...inputs])).json).toMatchObject({ status: 'succeeded' })
  })
})
