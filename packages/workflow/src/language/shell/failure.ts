import { shorten } from '@crystra/host-kit/text'

/** How a command ended, and what it printed. */
export interface CommandEnd {
  /** Null when it was ended from outside. */
  exitCode: number | null
  /** What ended it then, such as "SIGKILL" or "its timeout". */
  endedBy?: string | null
  stdout: string
  stderr: string
}

const ERROR_LINES = 15

/** The error of a command that failed. `note` is a further sentence on the cause. */
export function describeFailure({ exitCode, endedBy, stdout, stderr }: CommandEnd, note?: string): string {
  const cause = exitCode === null ? `was ended by ${endedBy ?? 'a signal'}` : `exited with code ${exitCode}`
  const headline = note ? `The command ${cause}. ${note}` : `The command ${cause}.`
  return [headline, lastLines(stdout), lastLines(stderr)].filter(Boolean).join('\n')
}

const QUOTATION = /^The command (?:exited with code|was ended by) .*((?:\n(?!\[sandbox: )[^\n]*)*)/

/** Gives the output that such an error quotes, with the line end before it. For any other error it gives nothing. */
export const outputQuotedIn = (error: string): string => QUOTATION.exec(error)?.[1] ?? ''

function lastLines(text: string): string {
  return shorten(text.slice(-20_000).trimEnd().split('\n').slice(-ERROR_LINES).join('\n'), 2000)
}
