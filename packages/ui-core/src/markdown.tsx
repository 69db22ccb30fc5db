// The host's MarkdownText loads remote images, which would tell a file's author who reads it, and when.
import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked'
import { createElement, Fragment, type ReactNode, useMemo } from 'react'
import { Code } from './code.tsx'

/** A document's own headings rank below those of the page. */
const TOP_HEADING = 3

/** Only the entity itself is given to the parser, so no markup can be. */
const withEntitiesRead = (text: string): string =>
  text.replace(/&#?\w+;/g, (entity) => new DOMParser().parseFromString(`<p>${entity}`, 'text/html').body.textContent)

function tableOf({ header, rows }: Tokens.Table, label: string): ReactNode {
  const rowOf = (cells: Tokens.TableCell[], Cell: 'th' | 'td'): ReactNode =>
    cells.map(({ tokens, align }, at) => (
      <Cell key={at} style={{ textAlign: align ?? 'left' }}>
        {elementsOf(tokens, label)}
      </Cell>
    ))
  return (
    <table>
      <thead>
        <tr>{rowOf(header, 'th')}</tr>
      </thead>
      <tbody>
        {rows.map((row, at) => (
          <tr key={at}>{rowOf(row, 'td')}</tr>
        ))}
      </tbody>
    </table>
  )
}

function elementOf(token: MarkedToken, label: string): ReactNode {
  const inside = 'tokens' in token && token.tokens ? elementsOf(token.tokens, label) : undefined
  switch (token.type) {
    case 'heading':
      return createElement(`h${Math.min(6, TOP_HEADING + token.depth - 1)}`, {}, inside)
    case 'paragraph':
      return <p>{inside}</p>
    case 'blockquote':
    case 'strong':
    case 'em':
    case 'del':
    case 'br':
    case 'hr':
      return createElement(token.type, {}, inside)
    case 'list':
      return token.ordered ? (
        <ol start={Number(token.start)}>{elementsOf(token.items, label)}</ol>
      ) : (
        <ul>{elementsOf(token.items, label)}</ul>
      )
    case 'list_item':
      return <li>{inside}</li>
    case 'checkbox':
      return token.checked ? '☑ ' : '☐ '
    case 'table':
      return tableOf(token, label)
    case 'code':
      return <Code label={label} text={token.text} whole />
    case 'codespan':
      return <code className="cx-mono">{token.text}</code>
    case 'link': {
      const href = withEntitiesRead(token.href)
      if (!/^https?:\/\//i.test(href)) return token.raw
      return (
        <a href={href} title={href} target="_blank" rel="noopener noreferrer">
          {inside}
        </a>
      )
    }
    case 'text':
      return inside ?? withEntitiesRead(token.text)
    case 'escape':
      return token.text
    case 'html':
      return token.block ? <p className="cx-prose">{token.raw.trimEnd()}</p> : token.raw
    case 'image':
      return token.raw
    case 'space':
    case 'def':
      return null
  }
}

function elementsOf(tokens: Token[], label: string): ReactNode {
  return tokens.map((token, at) => <Fragment key={at}>{elementOf(token as MarkedToken, label)}</Fragment>)
}

interface MarkdownProps {
  label: string
  text: string
  /** A reply may hold a command's output, whose lines must not run together. */
  keepsLines?: boolean
}

/** Somebody else's Markdown. HTML, images and links that are not to the web are shown as they were typed. */
export function Markdown({ label, text, keepsLines = false }: MarkdownProps): ReactNode {
  const content = useMemo(() => {
    try {
      return elementsOf(Lexer.lex(text.replace(/^\uFEFF/, ''), { gfm: true, breaks: keepsLines }), label)
    } catch {
      // Quotes or lists that nest by the thousand overflow the stack.
      return <Code label={label} text={text} whole />
    }
  }, [label, text, keepsLines])
  return (
    <div className="cx-markdown cx-stack" role="document" aria-label={label}>
      {content}
    </div>
  )
}
