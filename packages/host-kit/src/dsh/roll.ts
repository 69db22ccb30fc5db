// The plugins mount together or stand down together: a workflow must never run on a host where the kit's rules do not.
import type { Context } from '@deepseek-ai/cordis'
import { announce, messageFor } from './announce.ts'

/** What stops a plugin from mounting. */
export interface Objections {
  brokenSeams: string[]
  failedImport?: string
}

/** A Crystra plugin that is in the profile. */
export interface Member {
  ctx: Context
  hasRules: boolean
  objections: Promise<Objections>
  /** Settles once it has mounted, or will not. */
  settled: Promise<void>
  /** Undoes all that it has registered. */
  leave(message: string): void
}

interface Roll {
  members: Set<Member>
  /** Set once the plugins have stood down. */
  message?: string
}

/** Each plugin has its own copy of this file, so what they share hangs on the global object under a versioned name. */
export function shared<Value>(name: string, create: () => Value): Value {
  return ((globalThis as Record<symbol, unknown>)[Symbol.for(name)] ??= create()) as Value
}

export const roll = shared<Roll>('crystra/roll/1', () => ({ members: new Set() }))

/** Adds a member until its row is unloaded. */
export function enrol(member: Member): void {
  member.ctx.effect(() => {
    roll.members.add(member)
    return () => {
      roll.members.delete(member)
      if (roll.members.size === 0) roll.message = undefined
    }
  })
  if (roll.message) member.leave(roll.message)
}

/** Stands every plugin down, and says so once. `reason` is a clause, such as "this is DSH 0.2.0". */
export function standDown(reason: string, cure?: string): void {
  const [first] = roll.members
  if (roll.message || !first) return
  roll.message = messageFor(reason, cure)
  for (const member of roll.members) member.leave(roll.message)
  announce(first.ctx, roll.message)
}
