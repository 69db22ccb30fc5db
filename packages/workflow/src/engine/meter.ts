import { CrystraError } from '@crystra/host-kit/errors'
import { plural } from '@crystra/host-kit/text'
import type { Usage } from './entries.ts'
import type { ModelBudget } from './protocol.ts'

class BudgetError extends CrystraError {
  override name = 'BudgetError'
}

/** What a run has spent on the model, in all and under each step that holds other steps. */
export class Meter {
  private readonly spent = new Map<string, { modelCalls: number; tokens: number }>()

  add(step: string, { modelCalls, inputTokens, outputTokens }: Usage): void {
    for (const prefix of ['', ...[...step.matchAll(/\./g)].map(({ index }) => step.slice(0, index + 1))]) {
      const total = this.under(prefix)
      this.spent.set(prefix, {
        modelCalls: total.modelCalls + modelCalls,
        tokens: total.tokens + inputTokens + outputTokens,
      })
    }
  }

  /** Throws when these budgets allow no more requests. */
  admit(budgets: ModelBudget[]): void {
    for (const { prefix, modelCalls = Infinity, tokens = Infinity } of budgets) {
      const spent = this.under(prefix)
      if (spent.modelCalls >= modelCalls)
        throw new BudgetError(`The budget of ${plural(modelCalls, 'model call')} is spent.`)
      if (spent.tokens >= tokens) throw new BudgetError(`The budget of ${plural(tokens, 'token')} is spent.`)
    }
  }

  private under(prefix: string): { modelCalls: number; tokens: number } {
    return this.spent.get(prefix) ?? { modelCalls: 0, tokens: 0 }
  }
}
