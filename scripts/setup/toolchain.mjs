import { spawnSync } from 'node:child_process'
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { root, toolchainDir } from './paths.mjs'
import { runSetup } from './run.mjs'
import { unlessDone } from './stamp.mjs'

const FETCHED_NODE_MAJOR = '24'

/** Puts a suitable Node, the pinned pnpm and the workspace's programs on PATH for every later command. */
export async function ensureToolchain() {
  Object.assign(process.env, {
    TURBO_TELEMETRY_DISABLED: '1',
    TURBO_NO_UPDATE_NOTIFIER: '1',
  })
  if (!isSupported(process.versions.node)) addToPath(await ensureNode())
  addToPath(await ensurePnpm())
  addToPath(join(root, 'node_modules/.bin'))
}

/**
 * DSH needs 22.19. tsup and vitest refuse the odd releases, and tsup refuses 24 before 24.11.
 * @param {string} version
 */
function isSupported(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number)
  return (major === 22 && minor >= 19) || (major === 24 && minor >= 11) || major >= 26
}

/** @returns {Promise<string>} the folder that holds `node` */
async function ensureNode() {
  const dir = join(toolchainDir, 'node')
  const condaBin = join(dir, 'env/bin')
  const npmBin = join(dir, 'node_modules/.bin')
  const hasMicromamba = spawnSync('micromamba', ['--version']).status === 0
  const bin = hasMicromamba ? condaBin : npmBin

  await unlessDone({ name: 'node', inputs: [FETCHED_NODE_MAJOR, bin], products: [join(bin, 'node')] }, async () => {
    console.error(`Crystra does not run on Node ${process.versions.node}: fetching ${FETCHED_NODE_MAJOR} into ${dir}`)
    await (hasMicromamba ? installCondaNode(dir) : installFromNpm(dir, 'node', FETCHED_NODE_MAJOR))
  })
  return bin
}

/** @returns {Promise<string>} the folder that holds `pnpm` */
async function ensurePnpm() {
  const dir = join(toolchainDir, 'pnpm')
  const bin = join(dir, 'node_modules/.bin')
  const [, version] = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).packageManager.split('@')

  await unlessDone({ name: 'pnpm', inputs: [version], products: [join(bin, 'pnpm')] }, async () => {
    console.error(`Fetching pnpm ${version} into ${dir}`)
    await installFromNpm(dir, 'pnpm', version)
  })
  return bin
}

/** @param {string} dir */
async function installCondaNode(dir) {
  makeEmpty(dir)
  const place = ['--root-prefix', join(dir, 'mamba'), '--prefix', join(dir, 'env')]
  const channel = ['--override-channels', '--channel', 'conda-forge']
  // Left alone, micromamba records the environment, its downloads and its locks in the user's home.
  const env = { ...process.env, HOME: dir, XDG_CACHE_HOME: join(dir, 'cache') }
  const args = ['create', '--yes', '--quiet', ...place, ...channel, `nodejs=${FETCHED_NODE_MAJOR}`]
  await runSetup('micromamba', args, { env })
}

/**
 * @param {string} dir
 * @param {string} name
 * @param {string} version
 */
async function installFromNpm(dir, name, version) {
  makeEmpty(dir)
  // The `node` package gets its binary in an install script.
  const manifest = { private: true, dependencies: { [name]: version }, allowScripts: { [name]: true } }
  writeFileSync(join(dir, 'package.json'), JSON.stringify(manifest))
  await runSetup('npm', ['install', '--prefix', dir, '--no-audit', '--no-fund', '--loglevel=error'], { cwd: dir })
}

/** @param {string} dir */
function makeEmpty(dir) {
  rmSync(dir, { recursive: true, force: true })
  mkdirSync(dir, { recursive: true })
}

/** @param {string} dir */
function addToPath(dir) {
  process.env.PATH = `${dir}${delimiter}${process.env.PATH}`
}
