import type {} from '@deepseek-ai/cordis'
import type { TokenUsage } from '@deepseek-ai/dsh-llm'
import type { Session } from '@deepseek-ai/dsh-session'

declare module '@deepseek-ai/cordis' {
  interface Events {
    /** A plugin asked a model directly, so no session's log shows the request. Whoever counts requests must add it. */
    'crystra/model-usage/1'(usage: TokenUsage, onBehalfOf: Session | undefined): void
  }
}

/** All that the model read. The host's `inputTokens` leaves out what a cache held. */
export const tokensRead = ({ inputTokens, cacheReadTokens = 0, cacheWriteTokens = 0 }: TokenUsage): number =>
  inputTokens + cacheReadTokens + cacheWriteTokens
