// Writes a copy's .git folder, and a bare repository inside it for each remote.
import { cpSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { attempt, namesIn } from './disk.ts'
import { asLines, NO_OBJECT } from './git.ts'
import { shallowOf } from './history.ts'
import { isTracking, localSettingsOf, type Repository } from './repository.ts'
import type { Store } from './store.ts'
import type { RepositoryState, Setting } from './types.ts'

/** Settings that lead to something real, hold a password, or describe how the user's repository is laid out. */
const LEFT_OUT =
  /^(include|includeif|url|http|credential|submodule|extensions|lfs|protocol|branch)\.|^remote\..+\.|^core\.(worktree|bare|repositoryformatversion|fsmonitor|sparsecheckout|splitindex|sshcommand|gitproxy)$/

const OWN_SETTINGS: Setting[] = [
  ['protocol.allow', 'never'],
  ['protocol.file.allow', 'always'],
  ['core.logallrefupdates', 'true'],
  ['gc.auto', '0'],
  ['maintenance.auto', 'false'],
]

const quoted = (text: string): string => `"${text.replaceAll(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`

function configOf(settings: Setting[]): string {
  const lines = settings.map(([key, value]) => {
    const [section, ...rest] = key.split('.')
    const name = rest.pop()
    return `[${section}${rest.length > 0 ? ` ${quoted(rest.join('.'))}` : ''}]\n\t${name} = ${quoted(value)}`
  })
  return asLines(lines)
}

/** For an empty file, only its folder is made. */
function writeFiles(folder: string, files: Record<string, string>): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    if (content) writeFileSync(join(folder, name), content)
  }
}

const packedRefsOf = (refs: [string, string][]): string => asLines(refs.map(([name, id]) => `${id} ${name}`))

function remoteNamesOf(settings: Setting[], refs: string[]): string[] {
  const named = settings.flatMap(([key]) => /^remote\.(.+)\.(url|fetch)$/.exec(key)?.[1] ?? [])
  const unnamed = refs.filter((ref) => !named.some((name) => ref.startsWith(`refs/remotes/${name}/`)))
  return [...new Set([...named, ...unnamed.flatMap((ref) => /^refs\/remotes\/([^/]+)\//.exec(ref)?.[1] ?? [])])]
}

export interface StandIn {
  gitDir: string
  state: RepositoryState
  /** Where each remote's branch stands, by tracking ref. */
  remotes: Record<string, string>
  /** The store that has the objects. */
  store: Store
  /** The user's repository as it is now, for its settings and hooks. */
  real: Repository | undefined
}

/** `gitDir` must not exist yet. The index is left to the caller. */
export async function writeRepository({ gitDir, state, remotes, store, real }: StandIn): Promise<void> {
  // History that was too old to keep takes its refs with it.
  const held = async (refs: Record<string, string>): Promise<[string, string][]> => {
    const found = await store.resolve(Object.values(refs).map((id) => `${id}^{}`))
    return Object.entries(refs).filter((_ref, at) => found[at])
  }
  const [refs, remoteRefs, shallow, current] = await Promise.all([
    held(state.refs),
    held(remotes),
    shallowOf(store),
    real ? localSettingsOf(real) : [],
  ])
  const common = {
    'objects/info/alternates': `${store.objects}\n`,
    'refs/heads/none': '',
    'refs/tags/none': '',
    shallow,
  }
  const tracking = (state.tracking ?? []).filter(isTracking)
  const settings = [...current.filter(([key]) => !LEFT_OUT.test(key)), ...tracking, ...OWN_SETTINGS]

  for (const [at, name] of remoteNamesOf(tracking, Object.keys({ ...state.refs, ...remotes })).entries()) {
    // Git reads this address from the top of the working tree, so it holds wherever the copy is mounted.
    const address = `.git/stand-ins/${at}`
    const prefix = `refs/remotes/${name}/`
    const asBranch = (ref: string): string => `refs/heads/${ref.slice(prefix.length)}`
    const branches = remoteRefs.filter(([ref]) => ref.startsWith(prefix))
    const usual = branches.find(([ref]) => /^(?:main|master|trunk)$/.test(ref.slice(prefix.length)))
    const head = state.symbolicRefs?.[`${prefix}HEAD`] ?? (usual ?? branches[0])?.[0] ?? `${prefix}main`
    writeFiles(join(dirname(gitDir), address), {
      ...common,
      HEAD: `ref: ${asBranch(head)}\n`,
      config: configOf([
        ['core.bare', 'true'],
        ['receive.shallowupdate', 'true'],
        ['receive.autogc', 'false'],
      ]),
      'packed-refs': packedRefsOf(branches.map(([ref, id]) => [asBranch(ref), id])),
    })
    settings.push([`remote.${name}.url`, address], [`remote.${name}.pushurl`, address])
    if (!tracking.some(([key]) => key === `remote.${name}.fetch`))
      settings.push([`remote.${name}.fetch`, `+refs/heads/*:${prefix}*`])
  }

  const stash = refs.find(([name]) => name === 'refs/stash')?.[1]
  const symbolic = Object.entries(state.symbolicRefs ?? {}).map(([name, target]) => [name, `ref: ${target}\n`])
  writeFiles(gitDir, {
    ...common,
    ...(Object.fromEntries(symbolic) as Record<string, string>),
    HEAD: state.head.startsWith('refs/') ? `ref: ${state.head}\n` : `${state.head}\n`,
    config: configOf(settings),
    'packed-refs': packedRefsOf(refs),
    ...(stash && { 'logs/refs/stash': `${NO_OBJECT} ${stash} Crystra <> 1 +0000\tWIP\n` }),
  })
  if (real) copyHooksAndRules(real.commonDir, gitDir)
}

function copyHooksAndRules(from: string, to: string): void {
  const hooks = namesIn(join(from, 'hooks')).filter((name) => !name.endsWith('.sample'))
  for (const name of [...hooks.map((hook) => `hooks/${hook}`), 'info/exclude', 'info/attributes'])
    attempt(() => cpSync(join(from, name), join(to, name), { recursive: true, dereference: true }))
}
