// This is for a real DSH other than the checkout's, which CRYSTRA_DSH_BINARY names. It assumes little of that DSH.
import { expect, onTestFinished, test } from 'vitest'
import { isSupported } from '../../packages/host-kit/src/supported-hosts.ts'
import { OTHER_HOST } from '../rig/environment.ts'
import { createRig, DEFAULT_REPLY_TEXT, requestsOf, tarballOf } from '../rig/index.ts'

test.runIf(OTHER_HOST)('with the composition added, DSH still chats, and as stock if it is not supported', async () => {
  const rig = await createRig({ packages: [] })
  onTestFinished(() => rig.close())
  const project = rig.workspace()
  async function chat() {
    rig.model.reset()
    const { code, stdout, stderr } = await project.headless('hello')
    expect([code, stdout], stderr).toEqual([0, `${DEFAULT_REPLY_TEXT}\n`])
    return requestsOf(rig)
  }
  const version = /\d+\.\d+\.\d+\S*/.exec((await rig.dsh(['--version'])).stdout)?.[0]
  const stock = await chat()
  // A DSH that reads `engines.dsh` may refuse the package, which is harmless too.
  await rig.dsh(['plugin', '--profile', 'headless', 'add', tarballOf('dsh-crystra')])

  expect(JSON.stringify(await chat()) === JSON.stringify(stock)).toBe(!(await isSupported(version)))
})
