// What DSH loads of a plugin. Nothing here imports the host or injects a service, so it mounts on any version.
import type { Context, Fiber } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-tools'
import { messageOf } from '../errors.ts'
import { objectionToVersion } from '../supported-hosts.ts'
import { announce, MEND_THE_PLUGIN, messageForOne } from './announce.ts'
import { allMembers, hostHasMounted, hostIsFailing } from './boot-order.ts'
import { checkSeams, describeBroken, type SeamReport } from './check-seams.ts'
import { yieldsToComposition } from './composition.ts'
import { hostVersion } from './host-version.ts'
import { enrol, type Member, type Objections, roll, shared, standDown } from './roll.ts'
import { standInWhenInjected } from './stand-in.ts'

/** The plugin itself, which may import the host and inject its services. */
interface Body {
  inject?: string[]
  apply(ctx: Context, row: unknown): void
}

export interface PluginEntry {
  name: string
  /** The service that it provides, which other people's plugins may inject. */
  service?: string
  /** It holds tool calls to rules, which must not lapse while it loads, or because another plugin is broken. */
  hasRules?: boolean
  load(): Promise<Body>
}

/** A plugin's `apply`. It mounts the plugin only on a known host that has every seam, and otherwise stands down. */
export async function mountIfSafe(ctx: Context, entry: PluginEntry, row: unknown): Promise<void> {
  if (yieldsToComposition(ctx, entry.name)) return
  const objections = Promise.withResolvers<Objections>()
  const settled = Promise.withResolvers<void>()
  let mounted: Fiber | undefined
  let leaving: Promise<void> | undefined
  const member: Member = {
    ctx,
    hasRules: entry.hasRules === true,
    objections: objections.promise,
    settled: settled.promise,
    leave: (message) => void (leaving ??= leave(ctx, entry, mounted, message)),
  }
  try {
    enrol(member)
    holdUntilSettled(member, () => mounted !== undefined && !leaving)
    const objection = await objectionToVersion(await shared('crystra/host-version/1', hostVersion), process.env)
    if (objection) standDown(objection)
    if (roll.message) return

    // It loads while the host's own rows do, so that DSH starts no later.
    const loading = entry.load().catch(messageOf)
    await hostHasMounted(ctx)
    const { broken, absent } = await checkSeams(ctx, entry.name)
    const body = await loading
    if (hostIsFailing(ctx)) return
    const members = await allMembers(ctx)
    const failedImport = typeof body === 'string' && !mayFailAlone(member) ? body : undefined
    objections.resolve({ brokenSeams: broken, failedImport })

    const reason = reasonIn(await Promise.all(members.map((each) => each.objections)))
    if (reason) standDown(reason)
    await Promise.all(members.slice(0, Math.max(members.indexOf(member), 0)).map((earlier) => earlier.settled))
    // The row may have been unloaded meanwhile.
    if (roll.message || ctx.fiber.uid === null) return
    if (typeof body === 'string') throw new Error(body)
    mounted = ctx.plugin({ name: entry.name, inject: body.inject, apply: body.apply }, row)
    checkLateSeams(ctx, entry.name, absent)
    await mounted.await()
  } catch (error) {
    if (ctx.fiber.uid !== null) fail(member, `${entry.name} could not start (${messageOf(error)})`)
  } finally {
    objections.resolve({ brokenSeams: [] })
    settled.resolve()
  }
}

/** A web host can take a message while it is still booting, and a row can be loaded again in the middle of a turn. */
function holdUntilSettled({ ctx, hasRules, settled }: Member, isMounted: () => boolean): void {
  void settled.then(ctx.on('agent/pre-step', (_step, next) => settled.then(next)))
  if (!hasRules) return
  // The host has already chosen this call's hooks, so those of the plugin would not see it.
  const release = ctx.on('tools/pre-execute', async (_call, next) => {
    await settled
    return isMounted() ? { kind: 'deny', reason: "Crystra's rules were still loading. Make the call again." } : next()
  })
  void settled.then(release)
}

const mayFailAlone = (member: Member): boolean => !member.hasRules && [...roll.members].some((each) => each.hasRules)

/** The plugin's own code has failed, on a host that has every seam. */
function fail(member: Member, reason: string): void {
  if (roll.message || !mayFailAlone(member)) return standDown(reason, MEND_THE_PLUGIN)
  const message = messageForOne(reason)
  member.leave(message)
  announce(member.ctx, message)
}

function reasonIn(all: Objections[]): string | undefined {
  const broken = [...new Set(all.flatMap(({ brokenSeams }) => brokenSeams))]
  const failure = all.find(({ failedImport }) => failedImport !== undefined)?.failedImport
  if (broken.length > 0) return describeBroken(broken)
  return failure === undefined ? undefined : `its code could not be loaded (${failure})`
}

/** Probes what was not there to look at: the first agent, and any service that mounts later. */
function checkLateSeams(ctx: Context, plugin: string, absentServices: string[]): void {
  const judge = ({ broken }: SeamReport): void => void (broken.length > 0 && standDown(describeBroken(broken)))
  for (const only of absentServices) ctx.inject([only], () => checkSeams(ctx, plugin, { only }).then(judge))
  ctx.once('agent/created', ({ agent }) => void checkSeams(ctx, plugin, { agent, only: 'agent' }).then(judge))
}

async function leave(ctx: Context, entry: PluginEntry, mounted: Fiber | undefined, message: string): Promise<void> {
  try {
    if (mounted) await mounted.dispose()
    if (entry.service) standInWhenInjected(ctx, entry.service, message)
  } catch (error) {
    // The host is one that Crystra does not know, so even this may fail. That must not end the process.
    process.stderr.write(`crystra: ${messageOf(error)}\n`)
  }
}
