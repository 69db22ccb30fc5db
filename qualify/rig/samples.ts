import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { checkout } from './environment.ts'
import type { Files, Workspace } from './workspace.ts'

/** One of the examples in fixtures/workflows, as a workspace's file. */
export function example(name: string): Files {
  return { [`.crystra/workflows/${name}.yaml`]: readFileSync(join(checkout, 'fixtures/workflows', `${name}.yaml`)) }
}

/** Workflows by name, each given as its YAML less the `name` line. */
export function workflows(bodies: Record<string, string>): Files {
  const files = Object.entries(bodies).map(([name, body]) => [
    `.crystra/workflows/${name}.yaml`,
    `name: ${name}\n${body}\n`,
  ])
  return Object.fromEntries(files) as Files
}

/** Makes the workspace a git repository with the tag v1.0.0 and four commits after it. */
export function addHistory(workspace: Workspace): Workspace {
  const commit = (subject: string): void => {
    workspace.git('add', '--all')
    workspace.git('commit', '--quiet', '--allow-empty', '--message', subject)
  }
  workspace.git('init', '--quiet', '--initial-branch=main')
  commit('Start')
  workspace.git('tag', 'v1.0.0')
  const subjects = ['feat: export as CSV', 'fix(cli): keep "$HOME" as typed', 'Tidy the build', 'feat!: drop Node 18']
  for (const subject of subjects) commit(subject)
  return workspace
}
