/** The parts of a session's event that tell who caused it. */
interface Authored {
  source?: { kind?: string }
  inserted?: Authored[]
}

/** Whether an event of a session shows a person at work in it: a message, sent or still queued, or a slash command. */
export function isPersonsEvent({ type, data }: { type: string; data: unknown }): boolean {
  const isTyped = ({ source }: Authored): boolean => source?.kind === 'user'
  if (type === 'agent/inbox/spliced') return (data as Authored).inserted?.some(isTyped) ?? false
  return type === 'command/run' || (type === 'user/message' && isTyped(data as Authored))
}
