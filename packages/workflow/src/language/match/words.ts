import { UNSPACED } from './fold.ts'

const CLAUSE_BREAK = /[\s\p{Cc}\u200b,;，；、､。｡！？：（）—…،؛؟۔।]/u
const STRAY_QUOTE = /["`“”‘「」『』＂]|^['’]|['’]$/
const UNSPACED_RUN = new RegExp(`${UNSPACED}+`, 'gu')
const LONGEST_NAME = 4
const MOST_NAMES_IN_A_PATH = 6
const LONGEST_DICTIONARY_WORD = 20

// Words that join, negate or end a clause, and so are no part of a name.
const CLAUSE_WORD = new RegExp(
  '^(?:[但不别別勿请請].*|[和与與及或并並且再也都先只就还還又把的了吧呗吗嗎呢啊呀]|' +
    '然[后後]|之[后後前]|以[后後前及外]|除[了非外]|[并並而]且|或者|[还還]有|如果|可是|[顺順]便|谢谢|謝謝|一下|' +
    '[とやもをはがの]|以外|だけ|でも|けど|から|แต่|และ|หรือ|ไม่|.*(?:말고|빼고|지만))$',
)

/** Signs that free text has run on into another clause. */
export const CLAUSE_SIGNS = [
  /[,;，；]/,
  /[.!?]\s+\S|[。！？]\s*\S/,
  /\s[-–—(]/,
  /\s(?:and|but|then|unless|except|without|if|also|only) [a-z]/,
  /但|然后|并且|不要|顺便/,
  /^[的了]|怎么|为什么|如何|[吗呢]$/,
]

let segmenter: Intl.Segmenter | undefined

function segmentsOf(text: string): Intl.Segments {
  // The locale is fixed so that the process's own has no say.
  segmenter ??= new Intl.Segmenter('en', { granularity: 'word' })
  return segmenter.segment(text)
}

export function* wordsOf(text: string): Generator<string> {
  for (const { segment, isWordLike } of segmentsOf(text)) if (isWordLike) yield segment
}

/** Whether this position lies inside a word of the Chinese dictionary. */
export function cutsWord(text: string, at: number): boolean {
  return at > 0 && /^\p{sc=Han}{2}$/u.test(text.slice(at - 1, at + 1)) && segmentsOf(text).containing(at)?.index !== at
}

export function hasSeveralWords(text: string): boolean {
  if (/\s/.test(text)) return true
  const [, second] = wordsOf(text)
  return second !== undefined
}

/** Whether the text is one name, path or the like, with no clause attached. */
export function isOneWord(text: string): boolean {
  if (CLAUSE_BREAK.test(text) || STRAY_QUOTE.test(text)) return false
  let names = 0
  for (const { 0: run, index } of text.matchAll(UNSPACED_RUN)) {
    if (++names > MOST_NAMES_IN_A_PATH) return false
    // `docs/说明.md` is a path, but in `v1跳过` the change of script starts another word.
    const standsApart =
      /^[/\\_@#·・-]?$/.test(text.charAt(index - 1)) && /^[/\\_.·・-]?$/.test(text.charAt(index + run.length))
    if (!standsApart || !isName(run)) return false
  }
  return true
}

// The dictionary splits most personal names, so a few characters pass as one even when it does.
function isName(run: string): boolean {
  if (run.length > LONGEST_DICTIONARY_WORD) return false
  const words = [...wordsOf(run)]
  if (words.some((word) => CLAUSE_WORD.test(word))) return false
  return words.length === 1 || [...run].length <= LONGEST_NAME
}

export function runsOn(text: string): boolean {
  return CLAUSE_SIGNS.some((sign) => sign.test(text))
}

export function looksLikeOption(text: string): boolean {
  return text.startsWith('-') && !/\s/.test(text)
}
