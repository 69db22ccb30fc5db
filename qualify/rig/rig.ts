import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { quoteWord } from '../../packages/host-kit/src/text.ts'
import { isolatedEnvironment, OTHER_HOST, SCRATCH } from './environment.ts'
import { installOrCopy } from './installed-copies.ts'
import { type MockModel, startMockModel } from './mock-model.ts'
import { Processes, type Result, type RunOptions } from './processes.ts'
import { installPrograms, tarballOf } from './tarballs.ts'
import { mountPlugin } from './test-plugin.ts'
import { startWeb, type Web, type WebOptions } from './web.ts'
import { createWorkspace, type Files, type Workspace } from './workspace.ts'

export interface RigOptions {
  /** The profiles that get the packages. The default is `headless`. */
  profiles?: string[]
  /** Tarballs in artifacts/, by name. The default is `crystra-execution`. */
  packages?: string[]
  /** For `dsh plugin add`. */
  installEnv?: RunOptions['env']
}

/** One user's machine: a DSH home of its own, the packed plugins and a mock model. */
export interface Rig {
  /** `$DSH_HOME` */
  home: string
  env: Record<string, string>
  model: MockModel
  /** `name` is the folder's, which DSH shows as the workspace's title. */
  workspace(files?: Files, name?: string): Workspace
  dsh(args: string[], options?: RunOptions): Promise<Result>
  /** Adds packages to the rig's profiles, from their next boot, and puts their programs on PATH. */
  install(packages: string[]): Promise<void>
  /** Mounts an ES module as another of the user's plugins, from the profile's next boot. */
  addPlugin(profile: string, name: string, source: string): void
  web(options?: WebOptions): Promise<Web>
  /** Ends the processes that this rig started, and removes its folders. */
  close(): Promise<void>
}

export async function createRig(options: RigOptions = {}): Promise<Rig> {
  const { profiles = ['headless'], packages = ['crystra-execution'] } = options
  const root = realpathSync(mkdtempSync(join(SCRATCH, 'crystra-rig-')))
  const home = join(root, 'dsh')
  const userHome = join(root, 'user')
  const bin = join(root, 'bin')
  for (const dir of [home, userHome, bin]) mkdirSync(dir)
  if (process.env.CRYSTRA_TEST_BASH) symlinkSync(process.env.CRYSTRA_TEST_BASH, join(bin, 'bash'))
  // A link would not do, since pnpm's launchers find their files by their own path.
  if (OTHER_HOST) writeFileSync(join(bin, 'dsh'), `#!/bin/sh\nexec ${quoteWord(OTHER_HOST)} "$@"\n`, { mode: 0o755 })

  const model = await startMockModel()
  const env = isolatedEnvironment({ dshHome: home, userHome, bin, modelUrl: model.url })
  const processes = new Processes(env)
  const rig: Rig = {
    home,
    env,
    model,
    workspace: (files = {}, name = '') =>
      createWorkspace(join(mkdtempSync(join(root, 'workspace-')), name), files, processes, env),
    dsh: (args, runOptions) => processes.run(userHome, 'dsh', args, runOptions),
    async install(names) {
      for (const tarball of names.map(tarballOf)) {
        await Promise.all([
          installPrograms(tarball, bin),
          ...profiles.map((profile) => addToProfile(rig, profile, tarball, options.installEnv)),
        ])
      }
    },
    addPlugin: (profile, name, source) => mountPlugin(join(home, 'profiles', profile), name, source),
    web: (webOptions) => startWeb(processes, userHome, webOptions),
    async close() {
      await processes.endAll()
      await model.close()
      // A DSH that was ended during a command leaves an overlay's folders, which even their owner may not read.
      spawnSync('chmod', ['-R', 'u+rwX', join(home, 'crystra/caches')])
      await rm(root, { recursive: true, force: true, maxRetries: 3 })
    },
  }

  try {
    const install = (): Promise<void> => rig.install(packages)
    const isUsual = packages.length > 0 && !options.installEnv && !OTHER_HOST && !process.env.CRYSTRA_TEST_BASH
    await (isUsual ? installOrCopy(root, [...profiles, ...packages].join('+'), install) : install())
  } catch (error) {
    await rig.close()
    throw error
  }
  return rig
}

async function addToProfile(rig: Rig, profile: string, tarball: string, env: RunOptions['env']): Promise<void> {
  const { code, stdout, stderr } = await rig.dsh(['plugin', '--profile', profile, 'add', tarball], { env })
  if (code !== 0) throw new Error(`Could not add ${tarball} to the ${profile} profile:\n${stdout}${stderr}`)
}
