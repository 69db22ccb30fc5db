// Which parts of what `/crystra` prints, and of the words with which a run ends its turn, are ours to translate.
import type { ResultTexts } from '@crystra/ui-core'
import { COMMANDS, HEADINGS } from './host-texts/commands.ts'
import { HOST_TEXTS } from './host-texts/index.ts'
import { OUTCOMES } from './host-texts/outcomes.ts'

export const RESULT_TEXTS: ResultTexts = {
  lines: { ...HOST_TEXTS, ...OUTCOMES, ...COMMANDS },
  headings: HEADINGS,
  ownColumns: ['STATE', 'STATUS', 'WHY', 'OFFER', 'DESCRIPTION'],
  verbatim: /^\s*(?:logs|graph|export|completion|task\s+show)\b|\s--(?:step|dry-run|json)\b/,
  output: {
    after: /(?:exited with code \d+|was ended by \w+)\.$/,
    until: /^(?:All the output|To go on from there|Answer with|Put back|Not put back): |^Then step "/,
  },
}

/** How `describeOutcome` begins, unless it gives the author's own reply or message. */
const OPENING =
  /^(?:Step "|The lock "|Queued behind |The input "|inputs\.|[a-z\d][\w-]* (?:succeeded|is [a-z-]+)\.(?:\n|$))/
const ADVICE = /^(?:All the output|To go on from there): \/crystra /m

/** Whether a reply in the chat says how a run stands. */
export const isOutcome = (text: string): boolean => OPENING.test(text) || ADVICE.test(text)
