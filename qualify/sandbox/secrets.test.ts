import { generateKeyPairSync, hash } from 'node:crypto'
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest'
import { redact } from '../../packages/host-kit/src/redaction/index.ts'
import { IS_LONG } from '../rig/environment.ts'
import { bash, call, createRig, resultsOf, waitUntil, willCall, writeSettings } from '../rig/index.ts'
import { FIXTURES } from '../runtime-kit/fixtures.ts'
import { alarms } from './corpus.ts'

// Built here, so that no scanner takes the repository for a leak.
const random = (seed, length) => `q7${hash('sha512', seed, 'base64').replace(/\W/g, '')}`.slice(0, length)
const PLANTED = [
  ['pushed with @', ['ghp', random('a', 36)].join('_')],
  ['id @', `AK${'IA'}${random('b', 16).toUpperCase()}`],
  ['aws_secret_access_key = @', random('c', 40)],
  ['use @', ['sk', random('d', 32)].join('-')],
  ['maps @', `AI${'za'}${random('e', 35)}`],
  ['bot @', ['xoxb', '1234567890', '1234567890123', random('f', 24)].join('-')],
  ['publish @', ['npm', random('g', 36)].join('_')],
  ['jwt @', [`eyJ${random('h', 20)}`, `eyJ${random('i', 20)}`, random('j', 30)].join('.')],
  ['Authorization: Bearer @', random('k', 30)],
  ['DB_PASSWORD=@', random('l', 10)],
  ['URL=postgres://app:@@db/main', random('m', 14)],
  ['Cookie: sid=@', random('n', 24)],
  ['mysql -uroot -p@', random('o', 10)],
  ['密码：@', random('p', 10)],
]
const ENV = `PORT=1\n${PLANTED.map(([frame, secret]) => frame.replace('@', secret)).join('\n')}\n`
const KEY = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ type: 'pkcs8', format: 'pem' })
const SECRETS = [...PLANTED.map(([, secret]) => secret), ...KEY.split('\n').filter((line) => /^[^-]{10}/.test(line))]
const leaksIn = (text) =>
  SECRETS.filter((secret) =>
    [secret.slice(4, 14), secret.slice(-10)].some((part) => part.length === 10 && text.includes(part)),
  )
const NOTES = 'The log shows [redacted] here.\nold\n'
const FAILING = `export const inject = ['runtimeKit']
export const apply = (ctx) => void ctx.runtimeKit.registerTool({ name: 'fail', description: 'Fails.',
  schema: { type: 'object' }, handler() { throw new Error(${JSON.stringify(ENV)}) } })`

let rig, web, project, session
const results = (...steps) => resultsOf(rig, session, ...steps)
const read = (file_path, more) => call('read', { file_path, ...more })
const edit = (file_path, old_string, new_string) => call('edit', { file_path, old_string, new_string })
const script = (code) => call('runtime_kit_ptc', { script: code })

beforeAll(async () => {
  rig = await createRig({ profiles: ['web'], packages: ['crystra-runtime-kit', 'crystra-execution'] })
  rig.addPlugin('web', 'fixtures', FIXTURES)
  rig.addPlugin('web', 'failing', FAILING)
  web = await rig.web()
})
beforeEach(async () => {
  project = rig.workspace({ 'app.env': ENV, 'key.txt': KEY, 'notes.md': NOTES, 'AGENTS.md': ENV })
  session = await web.session(project)
  rig.model.reset()
})
afterAll(() => rig?.close())

test('planted credentials are in no request, session log, spilled result or audit row', async () => {
  await session.say(`Here are my settings:\n${ENV}`)
  const first = JSON.stringify(rig.model.requests)
  const shown = await results(
    bash('seq 2000; cat app.env key.txt; seq 2000'),
    [read('key.txt', { offset: 9, limit: 5 }), read('key.txt', { offset: 26 }), read('key.txt'), read('app.env')],
    [call('grep', { pattern: '.' }), bash('cat -n key.txt | tail -n 9; cat app.env >&2; exit 1'), call('fail')],
    edit('app.env', 'PORT=1', 'PORT=2'),
    bash('grep aws_ app.env | cut -d" " -f3'),
    call('write', { file_path: 'new.env', content: ENV }),
    script(
      'await callTool("read", {file_path: "key.txt"}); return callTool("bash", {command: "seq 240; cat app.env; seq 900", description: "x"})',
    ),
    script('return callTool("read", {file_path: "key.txt"})'),
    bash('cat app.env', { run_in_background: true }),
    call('job_output', { job_id: 'bash-1', wait: true }),
  )
  const turn = results(bash('true', { sandbox_permissions: 'danger-full-access', justification: ENV }))
  const second = JSON.stringify(rig.model.requests)
  await (await session.nextApproval()).reject()
  await turn
  await session.command('/runtime_kit_audit_logs --export all.jsonl')
  const spilled = readFileSync(/stored at: (\S+)/.exec(shown[0])[1], 'utf8')
  const log = JSON.stringify(await session.events())

  expect(shown[4]).toMatch(/DB_PASSWORD=\[redacted:\w{8}\]/)
  expect(project.read('new.env')).toBe(ENV)
  expect(
    [first + second + JSON.stringify(rig.model.requests), spilled, project.read('all.jsonl'), log].map(leaksIn),
  ).toEqual([[], [], [], []])

  await web.kill()
  web = await rig.web()
  session = web.resume(session.id)
  expect((await results(bash('echo again')))[0]).toContain('again')
})

test('a read followed by a write destroys no secret', async () => {
  const shown = await results(
    read('app.env'),
    call('write', { file_path: 'app.env', content: redact(ENV) }),
    edit('app.env', 'DB_PASSWORD=[redacted]', 'PASS=[redacted]'),
    bash(`cat > app.env <<'END'\n${redact(ENV)}END`),
    script('await callTool("write", {file_path: "app.env", content: "A=[redacted]"})'),
    edit('app.env', 'PORT=1', 'PORT=2'),
  )

  expect(shown.slice(1, 5)).toEqual(Array(4).fill(expect.stringContaining('Use `edit`')))
  expect(project.read('app.env')).toBe(ENV.replace('PORT=1', 'PORT=2'))
})

/** What `read` showed of a file, as the model would write it back. */
const contentIn = (shown) => [...shown.matchAll(/^\d+: (.*)$/gm)].map(([, line]) => `${line}\n`).join('')
const marksIn = (text) => text.match(/\[redacted:\w{8}\]/g) ?? []

test('a mark keeps its real value in its own file, after a restart too, and in no other place', async () => {
  const content = contentIn((await results(read('app.env')))[0])
  const [mark] = marksIn(/^DB_PASSWORD=.*/m.exec(content)[0])
  const write = (file_path, text) => call('write', { file_path, content: text })
  await web.kill()
  web = await rig.web()
  session = web.resume(session.id)
  const shown = await results(
    read('app.env'),
    write('app.env', content.replace('PORT=1', 'PORT=2')),
    edit('app.env', `DB_PASSWORD=${mark}`, `DB_PASSWORD_PROD=${mark}`),
    write('other.env', `PASS=${mark}`),
    bash(`echo '${mark}' > other.env`),
    edit('app.env', 'PORT=2', `PORT=${mark}`),
    write('app.env', 'PORT=3\n'),
    edit('app.env', `missing ${mark}`, 'x'),
    bash(`cat ${join(rig.home, 'crystra/redaction/key')} | wc -c`),
  )
  await session.command('/runtime_kit_audit_logs --export all.jsonl')

  expect(new Set(marksIn(content)).size).toBe(PLANTED.length)
  expect(project.read('app.env')).toBe(ENV.replace('PORT=1', 'PORT=2').replace('DB_PASSWORD', 'DB_PASSWORD_PROD'))
  expect(shown.slice(3, 7)).toEqual(Array(4).fill(expect.stringContaining('Refused')))
  expect(shown[8]).not.toMatch(/^32$/m)
  expect(statSync(join(rig.home, 'crystra/redaction/key')).mode & 0o777).toBe(0o600)
  expect(leaksIn(JSON.stringify([rig.model.requests, await session.events(), project.read('all.jsonl')]))).toEqual([])
})

test('edits keep hidden values whole and hidden, and ordinary work on a test goes through', async () => {
  const json = String.raw`{ "password": "a\"b\\n9Xq$&z", "port": 1 }` + '\n'
  project.write('crlf.env', 'A=1\r\nDB_PASSWORD=hunter2024\r\nOLD_PASSWORD=hunter2024\r\n')
  project.write('config.json', json)
  project.write('login.js', "login({ password: 'secret123' })\ncheck('secret123')\n")
  const [env, config, login] = (await results(['crlf.env', 'config.json', 'login.js'].map((name) => read(name)))).map(
    contentIn,
  )
  const [[mark], [fake]] = [marksIn(env), marksIn(login)]
  const write = (file_path, content) => call('write', { file_path, content })
  const shown = await results(
    call('edit', {
      file_path: 'crlf.env',
      old_string: `PASSWORD=${mark}`,
      new_string: `PASS=${mark}`,
      replace_all: true,
    }),
    edit('crlf.env', 'DB_PASS=', 'DB_LOGIN_VALUE='),
    edit('crlf.env', 'A=1', 'A=2'),
    write('config.json', config.replace('"port": 1', '"port": 2')),
    edit('login.js', 'check(', `verify('${fake}')\ncheck(`),
    write('own.js', "login({ password: 'wrongpass1' })\n"),
    write('own.js', "login({ password: 'otherpass2' })\n"),
  )

  expect(shown.map((text) => text.includes('Refused'))).toEqual([false, true, false, false, false, false, false])
  expect(project.read('crlf.env')).toBe('A=2\r\nDB_PASS=hunter2024\r\nOLD_PASS=hunter2024\r\n')
  expect(project.read('config.json')).toBe(json.replace('"port": 1', '"port": 2'))
  expect(project.read('login.js')).toContain("verify('secret123')")
  expect(login).not.toContain('secret123')
  expect(JSON.stringify(await session.events())).not.toMatch(/hunter2024|9Xq/)
})

test('a later page and a diff hide a secret whose label is out of view', async () => {
  const rows = Array.from({ length: 12 }, (_, at) => `user${at},otter20${at + 10}\n`).join('')
  project.write('users.csv', `user,password\n${rows}`)
  const [page] = await results(read('users.csv', { offset: 6 }), edit('users.csv', 'user9,', 'ada,'))

  expect(marksIn(page)).toHaveLength(8)
  expect(project.read('users.csv')).toContain('ada,otter2019')
  expect(JSON.stringify([rig.model.requests, await session.events()])).not.toContain('otter20')
})

test("DSH's own copy of a long output is redacted", async () => {
  const [shown] = await results(
    script(
      'return (await callTool("bash", {command: "(cat app.env; seq 20000) >&2", description: "x"})).stderr.spillPath',
    ),
  )
  const copy = readFileSync(/\/[^"\s]+/.exec(shown)[0], 'utf8')

  expect(copy).toMatch(/^PORT=1\n[^]*\n20000\n$/)
  expect(leaksIn(copy)).toEqual([])
})

test('a message that was queued at a crash still gives a template its real value', async () => {
  willCall(rig, bash('touch began; sleep 5'))
  session.say('wait').catch(() => {})
  await waitUntil(() => project.exists('began'))
  session.say(`echo-chain:${SECRETS[0]}`).catch(() => {})
  await waitUntil(async () => JSON.stringify(await session.events()).includes('echo-chain'))
  // DSH stores its log a moment after each event.
  await sleep(1000)
  await web.kill()
  web = await rig.web()
  session = web.resume(session.id)
  await session.say('go on')
  await waitUntil(() => project.exists('echo.txt'))

  expect(project.read('echo.txt')).toBe(SECRETS[0])
  expect(readdirSync(join(rig.home, 'crystra/redaction/queued'))).toEqual([])
})

test('a file that has the word can be searched, edited and rewritten', async () => {
  await results(
    read('notes.md'),
    edit('notes.md', '[redacted] here', '[redacted] there'),
    bash("grep -F '[redacted]' notes.md > found"),
    call('write', { file_path: 'notes.md', content: 'It shows [redacted].\n' }),
  )

  expect([project.read('found'), project.read('notes.md')]).toEqual([
    'The log shows [redacted] there.\n',
    'It shows [redacted].\n',
  ])
})

test('a mark that can destroy no secret is written', async () => {
  project = rig.workspace({ 'app.env': ENV })
  session = await web.session(project)
  const write = (file_path, content) => call('write', { file_path, content })
  const shown = await results(
    bash("echo '[redacted]' > word"),
    bash("echo '[redacted]' > app.env"),
    read('app.env'),
    write('mask.js', 'mask("[redacted]")'),
    bash('git init -q; git -c a.b=c status; git commit -m "Show [redacted] in logs"'),
    write('copy.env', redact(ENV)),
  )

  expect(shown.map((text) => text.includes('Refused'))).toEqual([false, true, false, false, false, true])
  expect(project.read('app.env')).toBe(ENV)
})

test('the person can exempt a path, which changes nothing for other files or the audit', async () => {
  project.write('fixtures/login.env', ENV)
  writeSettings(rig, { 'runtime-kit': { sandbox: { unredactedPaths: ['fixtures/'] } } })
  await waitUntil(async () => (await results(read('fixtures/login.env')))[0].includes(SECRETS[9]))
  const shown = await results(
    bash('cat fixtures/login.env'),
    read('app.env'),
    bash('ln -s ../key.txt fixtures/link; cat fixtures/link'),
    edit('fixtures/login.env', `DB_PASSWORD=${SECRETS[9]}`, 'DB_PASSWORD='),
  )
  await session.command('/runtime_kit_audit_logs --export all.jsonl')
  writeSettings(rig, {})

  expect(shown[0]).toContain(ENV)
  expect(leaksIn(shown[1] + shown[2] + project.read('all.jsonl'))).toEqual([])
  expect(project.read('fixtures/login.env')).toBe(ENV.replace(SECRETS[9], ''))
})

test('each mark follows its own switch', async () => {
  writeSettings(rig, { 'runtime-kit': { sandbox: { sensitiveProtection: false } } })
  await web.kill()
  const own = await rig.web()
  session = await own.session(project)
  await results(bash("echo 'DB_PASSWORD=[redacted]' > app.env"))
  writeSettings(rig, {})
  await own.kill()
  web = await rig.web()

  expect(project.read('app.env')).toBe('DB_PASSWORD=[redacted]\n')
})

test('programs get the real values: a typed message, and a file that a workflow copies', async () => {
  project.write('.env', ENV + NOTES)
  project.write(
    '.crystra/workflows/copy.yaml',
    `name: copy
match: [copy the settings]
steps:
  - { id: a, tool: bash, with: { command: cat .env, description: Read } }
  - { id: b, tool: write, with: { file_path: copy.env, content: "\${{ steps.a.stdout.text }}" } }
`,
  )
  await project.crystra(['adopt', 'copy', '--yes'])
  await session.say('copy the settings')
  await session.say(`echo-chain:${SECRETS[0]}`)

  expect([project.read('copy.env'), project.read('echo.txt')]).toEqual([ENV + NOTES, SECRETS[0]])
  expect(leaksIn(JSON.stringify(await session.events()))).toEqual([])
})

test("a run's logs are redacted, however its output was cut, and stay out of the model's context", async () => {
  project.write('.env', ENV + NOTES)
  project.write(
    '.crystra/workflows/leak.yaml',
    `name: leak
steps:
  - { id: a, run: 'cat .env; echo only-in-$((6 * 7))-logs' }
  - { id: copy, set: { text: "\${{ steps.a.stdout }}" } }
  - { id: b, optional: true, run: 'split -b 97 .env part; for part in part*; do cat $part; sleep 0.01; done; exit 1' }
`,
  )
  const { id } = JSON.parse((await session.command('/crystra run leak --json')).text)
  const { text } = await session.command(`/crystra logs ${id}`)
  await session.say('Hello')

  expect(text).toMatch(/\[redacted[^]*only-in-42-logs[^]*✓ copy[^]*\[redacted[^]*passed over[^]*\[redacted/)
  expect(leaksIn(text)).toEqual([])
  expect(JSON.stringify(rig.model.requests.at(-1).body)).not.toContain('only-in-42-logs')
})

test("a workflow's declared secret is in no audit row, and is hidden where the workflow wrote it", async () => {
  project.write(
    '.crystra/workflows/hook.yaml',
    `name: hook
match: [save the hook]
secrets: [HOOK]
steps:
  - { id: a, run: 'echo "$HOOK"' }
  - { id: b, tool: write, with: { file_path: hook.txt, content: "\${{ steps.a.stdout }}" } }
`,
  )
  await project.crystra(['adopt', 'hook', '--yes'])
  await web.kill()
  web = await rig.web({ env: { HOOK: 'plain otter words' } })
  session = await web.session(project)
  await session.say('save the hook')
  const shown = await results(read('hook.txt'))
  await session.command('/runtime_kit_audit_logs --export all.jsonl')

  expect(project.read('hook.txt')).toContain('plain otter words')
  expect(project.read('all.jsonl')).toContain('hook.txt')
  expect(JSON.stringify([shown, project.read('all.jsonl'), await session.events()])).not.toContain('otter')
})

test('an export shows no input or output that is named like a secret', async () => {
  project.write(
    '.crystra/workflows/make.yaml',
    `name: make
steps: [{ id: a, run: cat values }]
outputs: { text: "\${{ steps.a.stdout }}" }
`,
  )
  project.write('values', 'Sunshine')
  project.write(
    'task.yaml',
    `name: setup
goal: Set up
inputs: { api_key: { type: string } }
steps: [{ id: first, workflow: make }]
outputs: { db_password: "\${{ steps.first.text }}", token: "\${{ inputs.api_key }}", note: "Used \${{ inputs.api_key }}" }
`,
  )
  await project.crystra(['task', 'draft', 'task.yaml'])
  await project.crystra(['task', 'confirm', 'setup', '--yes'])
  await project.crystra(['task', 'run', 'setup', '-i', 'api_key=otter-77-key'])
  await project.crystra(['export', 'review'])

  expect(project.read('review/tasks.json')).toContain('"name":"note","detail":"Used [redacted]"')
  expect(project.read('review/tasks.json')).not.toMatch(/Sunshine|otter/)
})

test.runIf(IS_LONG)('under 1% of the files in node_modules have anything redacted', () => {
  const counts = alarms((text) => redact(text) !== text)
  console.log('Files with a redaction:', counts)

  for (const [count, of] of Object.values(counts)) expect(count / of).toBeLessThan(0.01)
})
