// A repository whose pre-commit hook runs a workflow, and what has to hold when the agent commits there.
import { chmodSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { bash, call, resultsOf, type Rig, type Web, workflows, type Workspace } from '../rig/index.ts'

const CHECK = workflows({
  check: `
atomic: true
steps:
  - { id: staged, run: git diff --cached --name-only, cwd: src }
  - { id: escape, run: 'touch "$HOME/escaped"', optional: true }
  - { id: tidy, run: '! git diff --cached | grep TODO' }
  - { tool: write, with: { file_path: checked, content: '\${{ steps.staged.stdout }}' } }`,
})

export function setHook(workspace: Workspace, script: string): void {
  workspace.write('.git/hooks/pre-commit', `#!/bin/sh\n${script}\n`)
  chmodSync(join(workspace.dir, '.git/hooks/pre-commit'), 0o755)
}

/** It has one commit, and an edit of `src/a` that is not staged. */
export function hooked(rig: Rig): Workspace {
  const workspace = rig.workspace({ ...CHECK, 'src/a': '1\n', '.gitignore': 'checked\n.crystra\n' })
  workspace.git('init', '-qb', 'work')
  workspace.git('add', '.')
  workspace.git('commit', '-qm', 'Start')
  workspace.write('src/a', '2\n')
  return workspace
}

export async function expectHookToRun(rig: Rig, web: Web): Promise<void> {
  const workspace = hooked(rig)
  const session = await web.session(workspace)
  for (const name of ['check', 'commit']) await session.command(`/crystra adopt ${name} --yes`)

  setHook(workspace, 'exec crystra run check --no-host')
  const commits = [bash('git commit -am Second'), bash('echo TODO > src/a; git commit -am Untidy')]
  const [passed, failed] = await resultsOf(rig, session, ...commits)
  expect(passed).toContain('Running in this git hook, inside whatever sandbox')
  expect(workspace.read('checked')).toBe('src/a')
  expect(workspace.exists(join(rig.env.HOME ?? '', 'escaped'))).toBe(false)
  expect(failed).toContain('+TODO')
  expect(failed).not.toMatch(/crystra (resume|logs|status)/)

  // The ready-made workflow commits from an index of its own.
  setHook(workspace, 'crystra run check')
  await resultsOf(rig, session, bash('git checkout -q src/a; echo 1 > src/b'))
  rig.model.replies({ toolCalls: [call('structured_output', { subject: 'Add b', body: '' })] })
  expect((await session.say('commit')).text).toContain('Committed on work')
  expect(workspace.read('checked')).toBe('src/b')
  expect(workspace.git('log', '--format=%s')).toBe('Add b\nSecond\nStart')
}
