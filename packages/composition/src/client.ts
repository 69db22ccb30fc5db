// DSH loads a browser half only for a bare package, so the members' halves are built into this one bundle.
import type { BrowserContext } from '@crystra/ui-core'
import { half as studio } from '../../crystra-execution/src/fronts/studio/browser/half.tsx'
import { half as csp } from '../../csp-runtime/src/browser/half.ts'
import { half as runtimeKit } from '../../runtime-kit/src/browser/half.tsx'
import { half as coordinator } from '../../session-coordinator/src/browser/half.ts'
import { half as workCharter } from '../../work-charter/src/browser/half.tsx'

export function apply(ctx: BrowserContext): void {
  for (const half of [studio, runtimeKit, coordinator, workCharter, csp]) half(ctx, 'dsh-crystra')
}
