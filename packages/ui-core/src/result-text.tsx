import { Fragment, type ReactNode } from 'react'
import { useObserved } from './observable.ts'
import { type Piece, type ResultTexts, resultRecognizer } from './recognize-result.ts'
import { locale } from './texts.ts'

const byCommand = new Map<string, (text: string, args: string) => Piece[][] | undefined>()

/** Makes known what these slash commands print. A browser half calls this once, as it mounts. */
export function addResultTexts(commands: string[], texts: ResultTexts): void {
  const recognize = resultRecognizer(texts)
  for (const name of commands)
    byCommand.set(name, (text, args) => (texts.verbatim.test(args) ? undefined : recognize(text)))
}

/** What a command printed, with our words in the person's language. */
export function ResultText({ command, args, text }: { command: string; args: string; text: string }): ReactNode {
  const lines = useObserved(locale) === 'zh' && byCommand.get(command)?.(text, args)
  if (!lines) return text
  return lines.map((pieces, row) => (
    <Fragment key={row}>
      {row > 0 && '\n'}
      {pieces.map(({ text: words, width }, column) =>
        width === undefined ? (
          words
        ) : (
          <span key={column} style={{ display: 'inline-block', minWidth: `${width}ch` }}>
            {words}
          </span>
        ),
      )}
    </Fragment>
  ))
}
