// For tests only: runs the ready-made workflows on the real engine, with real bash, in a real repository.
import { execFile, execFileSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { type ReadyName, readyWorkflow } from '@crystra/crystallizer/ready/catalog'
import type { JsonObject } from '@crystra/host-kit/json'
import { guardCommits } from '@crystra/workflow/commits/guard'
import type { Executor } from '@crystra/workflow/engine/ports'
import { done } from '@crystra/workflow/engine/testing'
import { workflowIn } from '@crystra/workflow/language/bundle'
import { BASH } from '@crystra/workflow/language/shell/testing'
import { type Ended, type Launch, runCommand } from '@crystra/workflow/steps/command'
import { runOnDisk } from '@crystra/workflow/steps/disk/tools'
import { afterAll, expect } from 'vitest'
import { loadManifest } from '../catalog/manifest.ts'
import { Crystra } from '../crystra.ts'
import { startJob } from '../driver/job.ts'
import { machineAt } from '../guards/machine.ts'
import { diskAt } from '../no-host/disk.ts'
import type { RunReport } from '../reports/report.ts'

/** The repository has one commit on main, which its remote has too. `save NAME` commits a new file. */
const START = `git init -qb main .; git init -qb main --bare ../remote; echo a > a; echo b > b; git add .; git commit -qm Start
  git remote add origin ../remote; git push -qu origin main`
/** `theirs BRANCH FILE` is someone else's push. `hook NAME SCRIPT` installs a hook, here or with a third word on the remote. */
const HELPERS = `
  save() { echo "$1" > "$1"; git add "$1"; git commit -qm "Add $1"; }
  theirs() { git clone -qb "$1" ../remote ../clone; (cd ../clone; echo theirs > "$2"; git add .; git commit -qm "Their $2"; git push -q); rm -rf ../clone; }
  hook() { file=\${3:-.git}/hooks/$1; mkdir -p "\${file%/*}"; printf '#!/bin/sh\\n%s\\n' "$2" > "$file"; chmod +x "$file"; }`
const STATE = `git symbolic-ref -q HEAD || true; git for-each-ref; git ls-files --stage; git status; git diff; git config --local -l
  git ls-files -oz | xargs -0 cat /dev/null 2>&1 | cksum || true; ls "$(git rev-parse --git-dir)" | grep crystra || true
  git -C ../remote for-each-ref`

const parent = realpathSync(mkdtempSync(join(tmpdir(), 'crystra-ready-')))
/** Each repository starts as a copy of the first. */
const template = join(parent, 'template')
const opened: Crystra[] = []
afterAll(() => {
  for (const crystra of opened) crystra.close()
  rmSync(parent, { recursive: true, force: true })
})

export interface RunOptions {
  changedFiles?: string[] | null
  inputs?: JsonObject
  /** What the model answers, besides the usual. */
  answer?: JsonObject
  /** The workspace, from the repository's top. */
  folder?: string
}

export class Repository {
  /** What the model was asked. */
  readonly prompts: string[] = []
  private readonly root = mkdtempSync(join(parent, 'case-'))
  readonly top = join(this.root, 'work')
  private readonly crystra = new Crystra(join(this.root, 'home'))
  private readonly env = {
    PATH: `${this.root}/bin:${process.env.PATH}`,
    HOME: this.root,
    SHLVL: '1',
    GIT_CONFIG_NOSYSTEM: '1',
  }

  constructor(script = '') {
    opened.push(this.crystra)
    if (existsSync(template)) cpSync(template, this.root, { recursive: true })
    else {
      mkdirSync(this.top)
      this.write('.gitconfig', '[user]\nname = Ann\nemail = ann@example.com\n[maintenance]\nauto = false\n')
      this.sh(START)
      cpSync(this.root, template, { recursive: true })
    }
    this.sh(`git update-index --refresh\n${script}`)
  }

  sh(script: string): string {
    const options = { cwd: this.top, env: this.env, encoding: 'utf8', stdio: 'pipe' } as const
    return execFileSync('bash', ['-ec', `${HELPERS}\n${script}`], options).trimEnd()
  }

  /** Puts a stand-in for a program first on the PATH. */
  program(name: string, script: string): void {
    this.write(`bin/${name}`, `#!/bin/sh\n${script}\n`)
  }

  async run(
    name: ReadyName,
    { changedFiles = [], inputs = {}, answer, folder = '.' }: RunOptions = {},
  ): Promise<RunReport> {
    const workspace = join(this.top, folder)
    this.write(`home/crystra/workflows/${name}.yaml`, readyWorkflow(name).textAs(name))
    const catalog = this.crystra.catalog(workspace)
    const manifest = loadManifest(catalog, catalog.pathOf(name))
    const machine = machineAt(workspace)
    const execute: Executor = async ({ request }, { onDispatch }) => {
      await onDispatch()
      if (request.kind === 'run') return runCommand(request, (launch) => this.command(launch, workspace))
      if (request.kind !== 'agent') return runOnDisk(request, diskAt(workspace))
      this.prompts.push(request.prompt)
      return done({ subject: 'Change it', title: 'Change it', body: '', branch: 'fix/change it', ...answer })
    }
    return this.crystra.perform(startJob(workspace, manifest, inputs, 'message'), {
      profile: 'web',
      session: 'session',
      signal: new AbortController().signal,
      canHandBack: true,
      changedFiles: async () => changedFiles,
      executor: () => guardCommits(execute, machine, workflowIn(manifest.bundle)),
    })
  }

  /** Runs a workflow that must succeed, and gives its reply. */
  async reply(name: ReadyName, options?: RunOptions): Promise<string> {
    const { status, error, reply } = await this.run(name, options)
    expect(status, error ?? '').toBe('succeeded')
    return reply ?? ''
  }

  /** Runs a workflow that must hand back with nothing changed, and gives its reason. */
  async reason(name: ReadyName, options?: RunOptions): Promise<string> {
    const before = this.sh(STATE)
    const { status, error, reply } = await this.run(name, options)
    expect(status, reply ?? '').toBe('handed-back')
    expect(this.sh(STATE)).toBe(before)
    return error ?? ''
  }

  private write(path: string, text: string): void {
    mkdirSync(dirname(join(this.root, path)), { recursive: true, mode: 0o700 })
    writeFileSync(join(this.root, path), text, { mode: 0o700 })
  }

  private async command({ script, env, stdin }: Launch, cwd: string): Promise<Ended> {
    const { promise, resolve } = Promise.withResolvers<string[]>()
    const options = { cwd, env: { ...this.env, ...env } }
    const child = execFile(BASH, ['-c', script], options, (_error, ...printed) => resolve(printed))
    child.stdin?.on('error', () => {}).end(stdin)
    const [stdout = '', stderr = ''] = await promise
    return { kind: 'ended', exitCode: child.exitCode, stdout, stderr }
  }
}
