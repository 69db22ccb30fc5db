// What DSH loads of a plugin. Nothing here imports the host or injects a service, so it mounts on any version.
import type { Context, Fiber } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-agent'
import { messageOf } from '../errors.ts'
import { objectionToVersion } from '../supported-hosts.ts'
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
  load(): Promise<Body>
}

/** A plugin's `apply`. It mounts the plugin only on a known host that has every seam, and otherwise stands down. */
export async function mountIfSafe(ctx: Context, entry: PluginEntry, row: unknown): Promise<void> {
  if (yieldsToComposition(ctx, entry.name)) return
  const objections = Promise.withResolvers<Objections>()
  const settled = Promise.withResolvers<void>()
  let mounted: Fiber | undefined
  const member: Member = {
    ctx,
    objections: objections.promise,
    settled: settled.promise,
    leave: (message) => void leave(ctx, entry, mounted, message),
  }
  try {
    enrol(member)
    // A web host can take a message while it is still booting. That turn waits for the verdict.
    const release = ctx.on('agent/pre-step', (_step, next) => settled.promise.then(next))
    void settled.promise.then(release)
    const objection = await objectionToVersion(await shared('crystra/host-version/1', hostVersion), process.env)
    if (objection) standDown(objection)
    if (roll.message) return

    // It loads while the host's own rows do, so that DSH starts no later.
    const loading = entry.load().catch(messageOf)
    await hostHasMounted(ctx)
    const { broken, absent } = await checkSeams(ctx, entry.name)
    const body = await loading
    if (hostIsFailing(ctx)) return
    objections.resolve({ brokenSeams: broken, failedImport: typeof body === 'string' ? body : undefined })

    const members = await allMembers(ctx)
    const reason = reasonIn(await Promise.all(members.map((each) => each.objections)))
    if (reason) standDown(reason)
    await Promise.all(members.slice(0, Math.max(members.indexOf(member), 0)).map((earlier) => earlier.settled))
    // The row may have been unloaded meanwhile.
    if (roll.message || typeof body === 'string' || ctx.fiber.uid === null) return
    mounted = ctx.plugin({ name: entry.name, inject: body.inject, apply: body.apply }, row)
    checkLateSeams(ctx, entry.name, absent)
    await mounted.await()
  } catch (error) {
    if (ctx.fiber.uid !== null) standDown(`${entry.name} could not start (${messageOf(error)})`)
  } finally {
    objections.resolve({ brokenSeams: [] })
    settled.resolve()
  }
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
