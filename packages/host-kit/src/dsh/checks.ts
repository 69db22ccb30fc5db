import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { messageOf } from '../errors.ts'
import type { Finding } from '../finding.ts'
import type { Store } from '../store.ts'

declare module '@deepseek-ai/cordis' {
  interface Events {
    'crystra/doctor/1'(agent: Agent, findings: Finding[]): Promise<void>
  }
}

export interface Checks {
  /** What the plugin calls or wraps in the host, as `service.member`, or from `agent`. */
  seams?: string[]
  /** Nothing while it has not been made. */
  store?(): Store | undefined
  /** What is wrong with the plugin's settings, or an empty text. */
  settings?(): string
  more?(agent: Agent): Finding[] | Promise<Finding[]>
}

/** What every plugin's commands and turns stand on. */
const COMMON_SEAMS = [
  'tools.register',
  'tools.execute',
  'tools.presentAs',
  'settings.register',
  'agent.followup',
  'agent.session.events',
  'agent.session.append',
]

function seamsOf(ctx: Context, agent: Agent, plugin: string, seams: string[]): Finding {
  const missing = [...COMMON_SEAMS, ...seams].filter((seam) => {
    const [service = '', ...path] = seam.split('.')
    const start: unknown = service === 'agent' ? agent : ctx.get(service)
    const found = path.reduce((owner, key) => Object(owner)[key], Object(start)[Symbol.for('cordis.original')] ?? start)
    return found === undefined
  })
  const check = `${plugin}: host seams`
  if (missing.length === 0)
    return { check, status: 'READY', detail: `All ${COMMON_SEAMS.length + seams.length} are there.` }
  return {
    check,
    status: 'DEGRADED',
    detail: `This DSH lacks ${missing.join(', ')}.`,
    cure: 'Use the qualified host: crystra setup --host',
  }
}

function storeOf(plugin: string, open: () => Store | undefined): Finding {
  const check = `${plugin}: store`
  try {
    const store = open()
    const verdict = store?.get<{ quick_check: string }>('PRAGMA quick_check(1)')?.quick_check
    if (store && verdict !== 'ok') throw store.damaged(String(verdict))
    return { check, status: 'READY', detail: store ? 'It is sound.' : 'It will be made at first use.' }
  } catch (error) {
    return {
      check,
      status: 'DEGRADED',
      detail: messageOf(error),
      cure: 'Repair the store or move it away, then restart DSH.',
    }
  }
}

/** Answers `crystra doctor`. */
export function offerChecks(ctx: Context, plugin: string, { seams, store, settings, more }: Checks): void {
  ctx.on('crystra/doctor/1', async (agent, findings) => {
    const detail = settings?.()
    if (seams) findings.push(seamsOf(ctx, agent, plugin, seams))
    if (store) findings.push(storeOf(plugin, store))
    if (detail)
      findings.push({
        check: `${plugin}: settings`,
        status: 'NEEDS_CONFIGURATION',
        detail,
        cure: `Mend the ${plugin} section of settings.yaml.`,
      })
    try {
      findings.push(...((await more?.(agent)) ?? []))
    } catch (error) {
      findings.push({
        check: plugin,
        status: 'DEGRADED',
        detail: messageOf(error),
        cure: `Add ${plugin} to the profile again.`,
      })
    }
  })
}
