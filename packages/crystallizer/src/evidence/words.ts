// The words of a request.

export interface Token {
  start: number
  end: number
  /** In lower case. */
  text: string
}

const TOKEN = /\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{N}_])+(?:[./@:+-]+(?:(?!\p{sc=Han})[\p{L}\p{N}_])+)*|\S/gu

export function tokenise(text: string): Token[] {
  return [...text.matchAll(TOKEN)].map(({ 0: token, index }) => ({
    start: index,
    end: index + token.length,
    text: token.toLowerCase(),
  }))
}

export const isWord = ({ text }: Token): boolean => /[\p{L}\p{N}]/u.test(text)
