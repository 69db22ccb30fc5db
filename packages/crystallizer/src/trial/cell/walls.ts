// What a cell sees of the machine: everything read-only, with the copy in the workspace's place.
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, isAbsolute, join, relative } from 'node:path'
import { launcherFor } from '@crystra/host-kit/confinement/launcher'
import { bindLine, type Mask, maskLine, tableOf } from '@crystra/host-kit/confinement/mounts'
import { entryAt, isInside, realPathOf } from '@crystra/host-kit/paths'

export interface Walls {
  workspace: string
  /** Crystra's folder in DSH's home. */
  folder: string
  /** A new folder for this cell's own files. Its `tmp` is the cell's /tmp. */
  scratch: string
  /** The folder from which the copy's repository borrows objects. */
  borrowed: string
  /** The mounts that put the copy in the workspace's place. */
  lines: string[]
  /** Whether the copy shows the real thing at this path of the workspace. */
  isLent(path: string): boolean
  /** What else must not be read. */
  hidden: Mask[]
}

const DEVICES = ['null', 'zero', 'full', 'random', 'urandom']
const DEVICE_LINKS = { fd: '', stdin: '/0', stdout: '/1', stderr: '/2' }

function mountPoints(): string[] {
  const unescape = (field: string): string =>
    field.replace(/\\([0-7]{3})/g, (_, octal: string) => String.fromCharCode(parseInt(octal, 8)))
  const rows = readFileSync('/proc/self/mountinfo', 'utf8').trim().split('\n')
  return [...new Set(rows.map((row) => unescape(row.split(' ')[4] ?? '')))]
}

/** A read-only mount does not stop a connection to a socket on it, such as Docker's or an SSH agent's. */
function socketsAmong(points: string[]): string[] {
  const bound = readFileSync('/proc/net/unix', 'utf8').match(/(?<= )\/.*$/gm) ?? []
  return [...new Set([...bound.map((path) => realPathOf(path)), ...points])].filter((path) => entryAt(path)?.isSocket())
}

/** A device can be written even on a read-only mount, so the cell gets a /dev with only the harmless ones. */
function deviceLines(scratch: string): string[] {
  const dev = join(scratch, 'dev')
  mkdirSync(join(dev, 'shm'), { recursive: true })
  for (const name of DEVICES) writeFileSync(join(dev, name), '')
  for (const [name, number] of Object.entries(DEVICE_LINKS)) symlinkSync(`/proc/self/fd${number}`, join(dev, name))
  return [
    ...DEVICES.map((name) => bindLine(`/dev/${name}`, join(dev, name), 'writable')),
    bindLine(dev, '/dev', 'writable'),
  ]
}

/** Shows `cover` in place of `folder`, with only the `kept` folders of the real one in it. */
function coverLines(folder: string, cover: string, kept: string[], workspace: string): string[] {
  const inside = [...new Set(kept)].filter((path) => isInside(path, folder) && entryAt(path)?.isDirectory())
  const outermost = inside.filter((path) => !inside.some((outer) => outer !== path && isInside(path, outer)))
  mkdirSync(cover, { recursive: true })
  const lines = outermost.map((path) => {
    const place = join(cover, relative(folder, path))
    mkdirSync(place, { recursive: true })
    return bindLine(path, place, path === workspace ? 'writable' : 'read-only')
  })
  return [...lines, bindLine(cover, folder, 'writable')]
}

/** Writes the cell's mount table, and gives the programs that go before a command to put it in the cell. */
export function raiseWalls({ workspace, folder, scratch, borrowed, lines, isLent, hidden }: Walls): string[] {
  const home = realPathOf(dirname(folder))
  const programs = [dirname(process.execPath), ...(process.env.PATH ?? '').split(delimiter).filter(isAbsolute)]
  const needed = [workspace, borrowed, scratch, ...programs].map((path) => realPathOf(path))
  const points = mountPoints()
  const sockets = socketsAmong(points).filter((path) =>
    isInside(path, workspace) ? isLent(path) : !isInside(path, '/dev'),
  )
  // A program's folder is of little use without the folders beside it.
  const neededInTmp = needed.map((path) => path.split('/').slice(0, 3).join('/'))
  const tmp = join(scratch, 'tmp')
  const table = join(scratch, 'mounts')
  writeFileSync(
    table,
    tableOf([
      // As a mount of its own, it stays writable when a folder above it is made read-only.
      bindLine(tmp, tmp, 'writable'),
      ...lines,
      // DSH's home is covered below, but for the parts that the copy needs.
      ...hidden
        .filter(({ path }) => !isInside(path, home) || (isInside(workspace, home) && isInside(path, workspace)))
        .map((mask) => maskLine(mask)),
      ...sockets.map((path) => maskLine({ path, isFolder: false, kind: 'hidden' })),
      ...['/proc/sys', '/proc/sysrq-trigger'].filter(existsSync).map((path) => bindLine(path, path, 'read-only')),
      ...deviceLines(scratch),
      // DSH's home holds credentials, and the sessions, where a draft could read a turn that was kept from its author.
      ...coverLines(home, join(scratch, 'home'), needed, workspace),
      ...coverLines('/tmp', tmp, neededInTmp, workspace),
    ]),
  )
  const own = [workspace, home, '/tmp', '/proc']
  const sealed = points.filter((point) => !own.includes(point) && !isInside(point, '/dev'))
  return launcherFor({ network: 'none', mountTable: table, sealed })
}

/** The variables that a command gets in DSH, less those that lead out of the cell or need a person. */
export function cellEnvironment(withheld: string[] = []): Record<string, string> {
  const isDropped =
    /KEY|PASSWORD|SECRET|TOKEN|^(?:DSH|CRYSTRA)_|_PROXY$|^SSH_|^NODE_CHANNEL|^GIT_(?!AUTHOR|COMMITTER|CONFIG_[GN])/i
  const kept = Object.entries(process.env).filter(([name]) => !isDropped.test(name) && !withheld.includes(name))
  const git = { 'commit.gpgSign': 'false', 'tag.gpgSign': 'false', 'gc.auto': '0', 'core.fsmonitor': 'false' }
  const settings = Object.entries(git).flatMap(([key, value], index) => [
    [`GIT_CONFIG_KEY_${index}`, key],
    [`GIT_CONFIG_VALUE_${index}`, value],
  ])
  return {
    ...Object.fromEntries([...kept, ...settings]),
    GIT_CONFIG_COUNT: String(Object.keys(git).length),
    GIT_TERMINAL_PROMPT: '0',
    npm_config_update_notifier: 'false',
    SHLVL: '1',
  } as Record<string, string>
}
