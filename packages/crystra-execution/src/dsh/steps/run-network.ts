import type { Grant, SandboxNotice } from '@crystra/host-kit/dsh/network'
import type { Outcome } from '@crystra/workflow/engine/protocol'
import { grantOf, type RunGrant } from '../../runs/adoption.ts'
import type { Crystra } from '../../runs/crystra.ts'

const MOST_SHOWN = 5

/** What one run may reach, and what the sandbox has refused it, for as long as one call works on it. */
export class RunNetwork {
  private readonly notices: string[] = []
  private readonly crystra: Crystra
  private readonly run: string
  private readonly isWorking: () => boolean
  private known: RunGrant | undefined
  private granted: Grant | undefined

  constructor(crystra: Crystra, run: string, isWorking: () => boolean) {
    this.crystra = crystra
    this.run = run
    this.isWorking = isWorking
  }

  /** Gives the hosts that the workflow declares, if this very version of it is adopted. */
  grant(): Grant | undefined {
    const { workflow, hosts, isAdopted } = this.standing() ?? {}
    if (!workflow || !hosts?.length || !isAdopted?.()) return undefined
    return (this.granted ??= { workflow, hosts, isInForce: () => this.isWorking() && isAdopted() })
  }

  note(notices: SandboxNotice[]): void {
    for (const { text, grantable } of notices) this.notices.push(grantable ? text + this.cureFor(grantable) : text)
  }

  /** Does a step, and adds to its error what the sandbox refused meanwhile. */
  async explainStep(step: () => Promise<Outcome>): Promise<Outcome> {
    const first = this.notices.length
    const outcome = await step()
    return outcome.kind === 'failed' ? { ...outcome, message: this.explain(outcome.message, first) } : outcome
  }

  /** A run often fails at a later step than the one that was refused, as when a `require` checks an exit code. */
  explain(error: string, first = 0): string {
    const lines = [...new Set(this.notices.slice(first))].slice(-MOST_SHOWN).map((notice) => `[sandbox: ${notice}]`)
    return [error, ...lines.filter((line) => !error.includes(line))].join('\n')
  }

  private standing(): RunGrant | undefined {
    return (this.known ??= grantOf(this.crystra, this.run))
  }

  private cureFor(host: string): string {
    const { workflow, hosts = [], isAdopted } = this.standing() ?? {}
    if (!workflow) return ''
    const adopt = `crystra adopt ${workflow}`
    if (hosts.length === 0 || isAdopted?.())
      return `\nOr, for this workflow only, add ${host} under "network:" in its file, and then: ${adopt}`
    const missing = hosts.includes(host) ? '' : ` If that does not cover ${host}, add it there.`
    return `\nThis version of the workflow is not adopted, so its "network:" is not in force.${missing} To adopt it: ${adopt}`
  }
}
