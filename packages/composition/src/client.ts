// DSH loads a browser half only for a bare package, so the members' halves are built into this one bundle.
import type { BrowserContext } from '@crystra/ui-core'
import { half as studio } from '../../crystra-execution/src/fronts/studio/browser/half.tsx'
import { half as runtimeKit } from '../../runtime-kit/src/browser/half.tsx'
import { half as workCharter } from '../../work-charter/src/browser/half.tsx'

export function apply(ctx: BrowserContext): void {
  for (const half of [studio, runtimeKit, workCharter]) half(ctx, 'dsh-crystra')
}
