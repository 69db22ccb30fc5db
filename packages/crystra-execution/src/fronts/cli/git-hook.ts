// How `crystra` knows that git has started it, and what it does with the variables that git has set.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { realPathOf } from '@crystra/host-kit/paths'

/** Git's commands that run hooks. An alias is none of them, since it can run any text. */
const RUNS_HOOKS = new Set(
  `add am branch checkout cherry-pick clone commit fetch gc hook maintenance merge mv pull push rebase receive-pack reset
  restore revert rm send-email stash switch tag update-ref worktree`.split(/\s+/),
)
const OPTIONS_WITH_VALUE = new Set(['-c', '-C', '--git-dir', '--work-tree', '--namespace', '--config-env'])

/** The git command that a process's arguments name, if its program is git. */
export function gitCommandIn([program = '', ...args]: string[]): string | undefined {
  const name = basename(program)
  if (name !== 'git') return /^git-(.+)/.exec(name)?.[1]
  return args.find((word, at) => !word.startsWith('-') && !OPTIONS_WITH_VALUE.has(args[at - 1] ?? ''))
}

function hasHookRunnerAbove(pid: string): boolean {
  const read = (file: string): string => readFileSync(`/proc/${pid}/${file}`, 'latin1')
  try {
    // A git above the tool shell is not the agent's: it is the one whose hook started DSH.
    if (RUNS_HOOKS.has(gitCommandIn(read('cmdline').split('\0')) ?? ''))
      return read('environ').split('\0').includes('DSH_SHELL=1')
    return hasHookRunnerAbove(/^PPid:\s*(\d+)/m.exec(read('status'))?.[1] ?? '0')
  } catch {
    // That was the first process, or one outside the sandbox.
    return false
  }
}

/** Whether a git that runs in DSH's tool shell has started this process, through a hook. */
export function isInAgentsHook(): boolean {
  // Git sets this for all that it starts. Without /proc it is the only sign, since a sandbox on macOS cannot run `ps`.
  if (!existsSync('/proc/self/status')) return process.env.GIT_EXEC_PATH !== undefined
  return hasHookRunnerAbove('self')
}

/**
 * Git's variables for a hook hold only in the folder where it starts, and a step may run in any other, even in another
 * repository. So those that say nothing new are dropped, and the rest are made to hold everywhere. The index of
 * `git commit -a` or `git commit FILE` is one that stays, so that a step sees what is about to be committed.
 */
export function settleGitVariables(env: NodeJS.ProcessEnv, cwd: string): void {
  const { GIT_DIR: gitDir, GIT_WORK_TREE: workTree, GIT_INDEX_FILE: index, ...others } = env
  if (gitDir === undefined && index === undefined) return
  const ask = (variables: NodeJS.ProcessEnv): string[] =>
    (
      spawnSync('git', ['rev-parse', '--absolute-git-dir', '--show-toplevel'], {
        cwd,
        env: variables,
        encoding: 'utf8',
      }).stdout ?? ''
    ).split('\n')
  const [folder = '', top = ''] = ask(env)
  if (folder === '') return
  if (index !== undefined) {
    // Git reads a relative path from the top of the working tree.
    env.GIT_INDEX_FILE = resolve(top || cwd, index)
    if (realPathOf(env.GIT_INDEX_FILE) === realPathOf(join(folder, 'index'))) delete env.GIT_INDEX_FILE
  }
  if (gitDir === undefined) return
  const [foundFolder, foundTop] = ask(others)
  if (foundFolder === folder && (workTree === undefined || foundTop === top)) {
    delete env.GIT_DIR
    delete env.GIT_WORK_TREE
  } else Object.assign(env, { GIT_DIR: folder }, top && { GIT_WORK_TREE: top })
}
