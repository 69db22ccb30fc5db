const ENGLISH = 'one two three four five six seven eight nine ten eleven twelve'.split(' ')
const DIGIT = '[一二两兩三四五六七八九]'

/** Regular expression sources, for the numbers that `readNumeral` knows. */
export const ENGLISH_NUMERAL = `(?:${ENGLISH.join('|')}|an?)`
export const CHINESE_NUMERAL = `(?:${DIGIT}?十${DIGIT}?|${DIGIT})`

export function readNumeral(text: string): number {
  if (/^\d/.test(text)) return Number(text)
  if (text === 'a' || text === 'an') return 1
  if (ENGLISH.includes(text)) return ENGLISH.indexOf(text) + 1
  if (!text.includes('十')) return readChineseDigit(text)
  const [tens, ones] = text.split('十')
  return readChineseDigit(tens || '一') * 10 + readChineseDigit(ones)
}

function readChineseDigit(digit: string | undefined): number {
  return digit ? '〇一二三四五六七八九'.indexOf(digit.replace(/[两兩]/, '二')) : 0
}
