// DSH rebuilds its queue of messages from the session log, which is redacted. A workflow takes its inputs from the
// message as it was typed, so a typed message with a secret is kept aside for as long as it waits.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { messageOf } from '@crystra/host-kit/errors'
import { sha256 } from '@crystra/host-kit/files'
import type { Json } from '@crystra/host-kit/json'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { SECRETS_FOLDER } from '../guard/mark-key.ts'
import { type Kit, tell } from '../kit.ts'

type Message = Agent['inbox']['nextTurn'][number]

const messagesIn = (splice: Json): Message[] => Object(splice).inserted ?? []

/** Gives the function to call with a change to the queue, as it is and as it will be logged. */
export function keepQueuedMessages(ctx: Context, kit: Kit): (splice: Json, logged: Json) => void {
  const folder = join(kit.home, SECRETS_FOLDER, 'queued')
  const pathOf = ({ id }: Message): string => join(folder, sha256(id))
  function attempt(work: () => void): void {
    try {
      work()
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT')
        tell(`A message that is queued at a crash may come back redacted. ${messageOf(error)}`)
    }
  }

  ctx.on('agent/created', ({ agent: { inbox } }) => {
    // In place, since `inbox.replace` would log the message as cancelled and sent again.
    for (const queue of [inbox.nextTurn, inbox.nextStep] as Message[][])
      for (const [at, message] of queue.entries())
        attempt(() => (queue[at] = JSON.parse(readFileSync(pathOf(message), 'utf8')) as Message))
  })
  const forget = ({ message }: { message: Message }): void => attempt(() => rmSync(pathOf(message)))
  ctx.on('agent/inbox/claimed', forget)
  ctx.on('agent/inbox/discarded', forget)

  return (splice, logged) => {
    for (const [at, message] of messagesIn(splice).entries()) {
      if (message.source.kind !== 'user' || isDeepStrictEqual(message, messagesIn(logged)[at])) continue
      attempt(() => {
        mkdirSync(folder, { recursive: true, mode: 0o700 })
        writeFileSync(pathOf(message), JSON.stringify(message), { mode: 0o600 })
      })
    }
  }
}
