import { type Rig, type RunningProcess, waitUntil, type Workspace } from '../rig/index.ts'

/** Makes each host of the profile write its process id into its workspace. */
export function trackHosts(rig: Rig, profile: string): void {
  const source = `
import { writeFileSync } from 'node:fs'
export const apply = () => writeFileSync(\`host-of-\${process.ppid}\`, \`\${process.pid}\\n\`)`
  rig.addPlugin(profile, 'track-hosts', source)
}

/** The process id of the DSH that this `crystra` started. */
export async function hostOf(workspace: Workspace, crystra: RunningProcess): Promise<number> {
  const file = `host-of-${crystra.pid}`
  await waitUntil(() => workspace.exists(file) && workspace.read(file).endsWith('\n'), {
    what: () => `the host to start. crystra printed:\n${crystra.output}`,
  })
  return Number(workspace.read(file))
}
