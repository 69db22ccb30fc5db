import { cpSync, globSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { checkout } from '../rig/environment.ts'
import { addBridge, createRig, DEFAULT_REPLY_TEXT, inHost, tarballOf } from '../rig/index.ts'
import { MEMBERS } from './members.ts'
import { HELLO, readBack, storeOneOfEach } from './stored.ts'

test(
  'data survives an upgrade, a disabling, a removal and another way of installing',
  { timeout: 240_000 },
  async () => {
    const rig = await createRig({ profiles: ['web'], packages: ['dsh-crystra'] })
    onTestFinished(() => rig.close())
    const plugin = async (...args) => expect((await rig.dsh(['plugin', '--profile', 'web', ...args])).code).toBe(0)
    const project = rig.workspace(HELLO)
    let web = await rig.web()
    const { id } = await web.session(project)
    await storeOneOfEach(web.resume(id), project)
    const stored = await readBack(web.resume(id))
    expect(stored.join()).toMatch(/hello[^]*echo hi[^]*Kept[^]*Keep this[^]*kept/)
    const after = async (change) => {
      await web.stop()
      await change()
      web = await rig.web()
      return web.resume(id)
    }
    const withoutAges = (texts) => texts.map((text) => text.replace(/\d+\w* ?\w* ago|just now| +/g, ''))

    const next = rig.workspace()
    await next.start('tar', ['-xzf', tarballOf('dsh-crystra')]).done
    next.write(
      'package/package.json',
      JSON.stringify({ ...JSON.parse(next.read('package/package.json')), version: '99.0.0' }),
    )
    await next.start('tar', ['-cf', 'next.tar', 'package']).done
    await next.start('gzip', ['-1', 'next.tar']).done
    expect(withoutAges(await readBack(await after(() => plugin('add', join(next.dir, 'next.tar.gz')))))).toEqual(
      withoutAges(stored),
    )
    expect(readFileSync(join(rig.home, 'profiles/web/node_modules/dsh-crystra/package.json'), 'utf8')).toContain(
      '99.0.0',
    )

    const patch = join(rig.home, 'profiles/web/cordis.patch.yml')
    const disabled = await after(() => writeFileSync(patch, '- { id: dsh-crystra-execution, disabled: true }\n'))
    expect((await disabled.say('say hello')).text).toBe(DEFAULT_REPLY_TEXT)

    await after(() => (writeFileSync(patch, '[]'), plugin('remove', 'dsh-crystra')))
    for (const { sessionId } of await web.sessions())
      expect(JSON.stringify(await web.open(sessionId))).toContain('Hello.')
    expect((await web.resume(id).say('still there?')).reason.kind).toBe('completed')

    const again = await after(() => plugin('add', ...Object.keys(MEMBERS).map(tarballOf)))
    expect(withoutAges(await readBack(again))).toEqual(withoutAges(stored))
    expect((await again.say('say hello')).text).toBe('Hello.')
  },
)

const STORES = join(checkout, 'fixtures/stores')

// `CRYSTRA_NEW_STORES=NAME` first saves today's formats as fixtures/stores/NAME. One that was released never changes.
test('the stores of each format open whole', async () => {
  const rig = await createRig({ profiles: ['web'], packages: ['dsh-crystra'] })
  onTestFinished(() => rig.close())
  const data = join(rig.home, 'crystra')
  addBridge(rig)
  writeFileSync(join(rig.home, 'settings.yaml'), 'runtime-kit: { audit: { retentionDays: 36500 } }')
  if (process.env.CRYSTRA_NEW_STORES) {
    const [web, project] = [await rig.web(), rig.workspace(HELLO)]
    await storeOneOfEach(await web.session(project), project)
    await web.stop()
    const folder = join(STORES, process.env.CRYSTRA_NEW_STORES)
    for (const file of globSync('*.db', { cwd: data }))
      cpSync(join(data, file), join(folder, file), { force: false, errorOnExist: true })
    cpSync(join(project.dir, 'csp-states'), folder, { recursive: true })
  }

  const formats = globSync(join(STORES, '*'))
  expect(formats).not.toEqual([])
  for (const folder of formats) {
    rmSync(data, { recursive: true, force: true })
    cpSync(folder, data, { recursive: true })
    const web = await rig.web()
    const project = rig.workspace({ 'csp-states/kept.csp.json': readFileSync(join(folder, 'kept.csp.json')) })
    const session = await web.session(project)
    const owner = JSON.parse(project.read('csp-states/kept.csp.json')).agent.id
    const ownedBy = (ctx, id) =>
      Promise.all([ctx.get('sessionCoordinator').listSessionWorkstreams(id), ctx.get('workCharter').listForSession(id)])

    expect(await inHost(session, ownedBy, owner)).toMatchObject([
      [{ title: 'Kept' }],
      [{ level: 'L2', contract: { outcome: 'Keep this' } }],
    ])
    expect((await project.crystra(['runs', '--all', '--json'])).json).toMatchObject([
      { workflow: 'hello', reply: 'Hello.' },
    ])
    // A sample's `workflows` are files that its release learned.
    const learned = globSync('workflows/*.yaml', { cwd: folder })
    expect((await project.crystra(['list', '--json'])).json).toMatchObject(
      learned.map(() => ({ state: 'not adopted' })),
    )
    expect((await session.command('/runtime_kit_audit_logs --verify')).text).toMatch(/chain of [1-9]\d* rows is intact/)
    expect((await session.command('/csp list')).text).toContain('say hello')
    await web.stop()
  }
})
