import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { messageOf } from '../errors.ts'
import type { Finding } from '../finding.ts'
import type { Store } from '../store.ts'
import { checkSeams } from './check-seams.ts'

declare module '@deepseek-ai/cordis' {
  interface Events {
    'crystra/doctor/1'(agent: Agent, findings: Finding[]): Promise<void>
  }
}

export interface Checks {
  /** Nothing while it has not been made. */
  store?(): Store | undefined
  /** What is wrong with the plugin's settings, or an empty text. */
  settings?(): string
  more?(agent: Agent): Finding[] | Promise<Finding[]>
}

async function seamsOf(ctx: Context, agent: Agent, plugin: string): Promise<Finding[]> {
  const { found, broken, absent } = await checkSeams(ctx, plugin, { agent })
  const check = `${plugin}: host seams`
  if (broken.length > 0) {
    const detail = `This DSH lacks or has changed ${broken.join(', ')}.`
    return [{ check, status: 'DEGRADED', detail, cure: 'Use the qualified host: crystra setup --host' }]
  }
  const unused = absent.length > 0 ? ` This profile has no ${absent.join(', ')}.` : ''
  return found.length > 0 ? [{ check, status: 'READY', detail: `All ${found.length} are there.${unused}` }] : []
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
export function offerChecks(ctx: Context, plugin: string, { store, settings, more }: Checks): void {
  ctx.on('crystra/doctor/1', async (agent, findings) => {
    const detail = settings?.()
    findings.push(...(await seamsOf(ctx, agent, plugin)))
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
