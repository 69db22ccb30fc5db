// Shows a text that the host made for a model too as a person wants it: in their language, with sessions' titles and
// local times. JSON, and the quoted lines that are someone's own words, stay as they are.
import { Fragment, type ReactNode } from 'react'
import { useObserved } from '../observable.ts'
import { formatTime, locale } from '../texts.ts'
import { plainSessionName, SessionName } from './session-name.tsx'

export type Say = (line: string) => string

/** An id in a path or after an option is there to be typed, so it is not one of these. */
const SESSION = /(?<![\w/\\=-]|--\w+ )session-[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}(?![\w/-]|\.\w)/
const TIME = /\b\d{4}-\d\d-\d\dT[\d:]{8}\.\d{3}Z/
const SESSION_OR_TIME = new RegExp(`(${SESSION.source}|${TIME.source})`)

/** The role or name that a line gives a session, as `NAME: ID` or `NAME (ID)`. */
const labelIn = (line: string, id: string): string | undefined => new RegExp(`(\\S+)(?:: | \\()${id}`).exec(line)?.[1]

function piecesOf<Name>(
  text: string,
  toChinese: Say,
  nameOf: (sessionId: string, label?: string) => Name,
): (string | Name)[] {
  if (text.startsWith('{')) return [text]
  return text.split(/(\n)/).flatMap((line) => {
    if (line.startsWith('> ')) return line
    const said = locale.get() === 'zh' ? line.replace(/\S.*/, toChinese) : line
    // Splitting at a group puts what it matched at the odd places.
    return said.split(SESSION_OR_TIME).map((piece, index) => {
      if (index % 2 === 0) return piece
      if (piece.startsWith('session-')) return nameOf(piece, labelIn(line, piece))
      return Number.isNaN(Date.parse(piece)) ? piece : formatTime(piece)
    })
  })
}

export const plainReport = (text: string, toChinese: Say): string =>
  piecesOf(text, toChinese, plainSessionName).join('')

export function Report({ text, toChinese }: { text: string; toChinese: Say }): ReactNode {
  useObserved(locale)
  const pieces = piecesOf(text, toChinese, (id, label) => <SessionName id={id} label={label} />)
  return pieces.map((piece, index) => <Fragment key={index}>{piece}</Fragment>)
}
