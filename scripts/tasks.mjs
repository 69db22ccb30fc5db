import { existsSync, rmSync } from 'node:fs'
import { isAbsolute, join, relative } from 'node:path'
import { ensureBrowser } from './setup/browser.mjs'
import { packageDirs, root, toolchainDir } from './setup/paths.mjs'
import { run, runSetup } from './setup/run.mjs'
import { findTemporal, NO_TEMPORAL } from './setup/temporal.mjs'
import { ensureBuilt } from './setup/workspace.mjs'

/** `npm test` leaves out these files of `qualify/`, to stay under 15 minutes. */
const LONG_FILES = [
  'authoring',
  'browser/charter',
  'browser/learning-loop',
  'browser/ready-and-hand-backs',
  'browser/runtime-kit',
  'browser/studio',
  'browser/studio-detours',
  'browser/studio-editor',
  'browser/studio-moves',
  'browser/studio-runs',
  'composition/clean-profile',
  'composition/later-host',
  'composition/lifecycle',
  'composition/real-harness',
  'crash',
  'drafting',
  'runtime-kit/request',
  'sandbox/ordinary',
]

/**
 * What `node bootstrap.mjs NAME [arguments]` does once Node, pnpm and the dependencies are in place.
 * @type {Record<string, (args: string[]) => Promise<void>>}
 */
export const tasks = {
  async test(args) {
    await lint()
    await ensureBuilt()
    await run('turbo', ['run', 'typecheck', 'typecheck:scripts'])
    await unit([])
    await run('node', ['scripts/release/changesets.ts'])
    // A release's receipt speaks only of the whole suite, on the checkout's own DSH.
    if (args.length > 0 || process.env.CRYSTRA_DSH_BINARY) return qualify(args)
    const report = join(toolchainDir, 'qualification.json')
    let hasPassed = false
    rmSync(report, { force: true })
    try {
      const leftOut = process.env.CRYSTRA_LONG ? [] : LONG_FILES.map((name) => `--exclude=${name}.test.ts`)
      await qualify(['--reporter=default', '--reporter=json', `--outputFile.json=${report}`, ...leftOut])
      hasPassed = true
    } finally {
      // A failure replaces an earlier pass of the same bytes.
      if (existsSync(report)) await run('node', ['scripts/release/receipt.ts', report, String(hasPassed)])
    }
    await run('node', ['scripts/release/verify.ts'])
    if (!findTemporal()) console.error(`\nNOT RUN: the tests on Temporal. ${NO_TEMPORAL}`)
  },

  async qualify([name, ...args]) {
    const file = [`${name}.test.ts`, `${name}/`].map((path) => join(root, 'qualify', path)).find(existsSync)
    if (!file) {
      console.error('Usage: node bootstrap.mjs qualify NAME, where qualify/NAME.test.ts or qualify/NAME/ exists')
      process.exit(2)
    }
    await qualify([file, ...args])
  },

  async start(args) {
    await pack()
    await run('node', ['qualify/start.ts', ...args])
  },

  async studio(args) {
    await pack()
    await run('node', ['qualify/studio.ts', ...args])
  },

  async bench(args) {
    await pack()
    await run('node', ['qualify/bench/main.ts', ...args])
  },

  async chores(args) {
    await pack()
    await run('node', ['qualify/repo-chores/main.ts', ...args])
  },

  async kills(args) {
    await pack()
    await run('node', ['qualify/kills/main.ts', ...args])
  },

  async crystra(args) {
    await ensureBuilt()
    // npm moves to the checkout before it runs a script, and leaves the caller's directory in INIT_CWD.
    const cwd = process.env.INIT_CWD ?? process.cwd()
    await run('node', [join(root, 'packages/crystra-execution/dist/bin.js'), ...args], { cwd })
  },

  lint,
  unit,
  pack,
  verify: (args) => run('node', ['scripts/release/verify.ts', ...args]),
  reproduce: () => run('node', ['scripts/release/reproduce.ts']),
  format: (args) => run('oxfmt', args),
  changeset: (args) => run('changeset', args),
}

async function lint() {
  await run('oxlint', ['--deny-warnings'])
  await run('oxfmt', ['--check'])
  await run(
    'depcruise',
    packageDirs().map((dir) => relative(root, join(dir, 'src'))),
  )
  await run('knip', [])
  await run('node', ['scripts/docs/links.ts'])
}

/** @param {string[]} args filters by path, and vitest's options, such as --watch */
function unit(args) {
  return run('vitest', [args.includes('--watch') ? 'watch' : 'run', '--config', 'vitest.unit.config.ts', ...args])
}

async function pack() {
  await ensureBuilt()
  await runSetup('node', ['scripts/pack/main.ts'])
}

/** @param {string[]} vitestArgs */
async function qualify(vitestArgs) {
  await pack()
  if (!isAbsolute(vitestArgs[0] ?? '') || /browser|authoring/.test(vitestArgs[0] ?? '')) await ensureBrowser()
  await run('vitest', ['run', ...vitestArgs], { cwd: join(root, 'qualify') })
}
