// One of each thing that the plugins store, and how to read it all back.
import type { WebSession, Workspace } from '../rig/index.ts'

export const HELLO = {
  '.crystra/workflows/hello.yaml': 'name: hello\nmatch: [say hello]\nsteps: [{ run: echo hi }]\nreply: Hello.\n',
}

export async function storeOneOfEach(session: WebSession, project: Workspace): Promise<void> {
  await project.crystra(['adopt', 'hello', '--yes'])
  await session.say('say hello')
  for (const line of ['/workstream create Kept --as ada', '/charter draft L2 Keep this', '/csp export kept']) {
    const { kind, text } = await session.command(line)
    if (kind === 'error') throw new Error(text)
  }
}

export async function readBack(session: WebSession): Promise<string[]> {
  const texts: string[] = []
  for (const line of [
    '/crystra runs',
    '/runtime_kit_audit_logs -t bash',
    '/workstream list',
    '/charter status',
    '/csp list',
  ])
    texts.push((await session.command(line)).text)
  return texts
}
