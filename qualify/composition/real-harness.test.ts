import { expect, onTestFinished, test } from 'vitest'
import { bash, call, createRig, requestsOf, waitUntil, willCall, workflows, writeSettings } from '../rig/index.ts'

test('a chore is learned, run under a charter, audited and handed over', async () => {
  const rig = await createRig({ profiles: ['web'], packages: ['dsh-crystra'] })
  onTestFinished(() => rig.close())
  writeSettings(rig, { 'runtime-kit': { sandbox: { rules: { commands: [{ prefix: 'git push', action: 'deny' }] } } } })
  const services = ['api', 'mailer', 'worker', 'cron']
  const logs = services.map((name) => [`logs/${name}.log`, `${name} is well\n`.repeat(600)])
  const project = rig.workspace({
    ...Object.fromEntries(logs),
    'archive/.keep': '',
    ...workflows({ publish: 'steps: [{ run: git push }]' }),
  })
  const web = await rig.web()

  for (const name of services.slice(0, 3)) {
    willCall(
      rig,
      bash(`cat logs/${name}.log`),
      bash(`cp -v logs/${name}.log archive/${name}.log && cat archive/${name}.log`),
    )
    await (await web.session(project)).say(`archive the ${name} log`)
    expect(requestsOf(rig).at(-1).messages.at(-1).content).toMatch(/Cut from \d{4} bytes/)
  }
  const planner = await web.session(project)
  const type = async (line, session = planner) => (await session.command(line).finally(session.idle)).text
  const [{ name }] = JSON.parse(await type('/crystra crystallize --json')).candidates
  await type(`/crystra adopt ${name} --yes`)

  await type('/charter draft L3 Archive the logs --scope archive/')
  await type(`/charter approve ${JSON.parse(await type('/charter status --json')).hash}`)
  await type('/charter activate')
  const executor = web.resume(JSON.parse(await type('/charter status --json')).charter.roles.executor)
  expect(
    JSON.parse(
      await type(
        `/crystra run ${name} --json -i ${Object.keys(JSON.parse(await type('/crystra list --json')).find((each) => each.name === name).inputs)}=cron`,
      ),
    ).error,
  ).toContain('only its writer')
  expect(project.exists('archive/cron.log')).toBe(false)
  rig.model.reset()
  await executor.say('archive the cron log')
  expect([project.read('archive/cron.log'), rig.model.requests]).toEqual([project.read('logs/cron.log'), []])
  expect(await type(`/runtime_kit_audit_logs -t bash -r ok --session ${executor.id}`)).toContain('archive/')

  expect(JSON.parse(await type('/crystra run publish --json', executor)).error).toContain('the command rule "git push"')
  expect((await project.crystra(['run', 'publish'])).stderr).toContain('the command rule "git push"')
  expect((await type('/runtime_kit_audit_logs -t bash -r denied')).match(/the command rule/g)).toHaveLength(2)

  willCall(
    rig,
    call('todo_write', {
      todos: [
        { content: 'Archive cron', status: 'completed' },
        { content: 'Compress the archive', status: 'pending' },
      ],
    }),
  )
  await executor.say('note what is left')
  await type('/csp handoff --out next.json', executor)
  rig.model.reset()
  await type('/csp import next.json', await web.session(project))
  expect(JSON.stringify(await waitUntil(() => requestsOf(rig)[0]))).toMatch(
    /Open steps:\\n> [^\\]*Compress the archive/,
  )
})
