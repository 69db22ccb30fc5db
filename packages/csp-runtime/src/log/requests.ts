import { type Entry, objectAt, wordsOf } from './calls.ts'

/** Headless DSH logs these as messages. Any other text that starts with a slash is a request. */
const OWN_COMMAND = /^\s*\/(?:csp|crystra|charter|workstream|runtime_kit_\w+)(?:\s|$)/

const isTyped = ({ type, data }: Entry): boolean => type === 'user/message' && objectAt(data.source).kind === 'user'

const isOwnCommand = ({ data }: Entry): boolean => OWN_COMMAND.test(wordsOf(data.content))

export const isRequest = (entry: Entry): boolean =>
  isTyped(entry) && wordsOf(entry.data.content) !== '' && !isOwnCommand(entry)
