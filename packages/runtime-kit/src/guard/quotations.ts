// Tells whether a file quotes some words, as a literal or as a mention, or says them in its own voice.
import type { Span } from '@crystra/host-kit/redaction/span'
import { isBare } from './extent.ts'
import { plain } from './hits.ts'
import { ACT, AI } from './wordings.ts'

const SLASH_COMMENTS =
  /\.(?:[cm]?[jt]sx?|json[c5l]?|snap|go|rs|java|kts?|scala|swift|dart|cs|c|h|[ch]pp|cc|php|vue|svelte)$/i
const HASH_COMMENTS = /\.(?:pyi?|rb|sh|bash|zsh|pl|r|exs?|ya?ml|toml|tf|ps1|sql|lua)$/i

const ONE_LINE = String.raw`"(?:\\.|[^"\\\n])*"|(?<!\w{3}|\b[^\Wrbfu]|\w[^\Wrbf])'(?:\\.|[^'\\\n])*'`
const TRIPLE = String.raw`"""[^]*?"""|'''[^]*?'''`
const REGEX = String.raw`(?<=(?:^|[=(,:[!&|?~>]|return)\s{0,40})/(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n[])+/`
/** The first group is a comment. A docstring is one too, since it speaks to its reader. */
const tokens = (comment: string, ...literals: string[]): RegExp =>
  new RegExp([`(${comment})`, ...literals].join('|'), 'gm')
const SLASH_TOKENS = tokens(
  String.raw`//.*|/\*[^]*?\*/|<!--[^]*?-->`,
  TRIPLE,
  String.raw`\br#"[^]*?"#|\x60(?:\\[^]|[^\x60\\])*\x60`,
  ONE_LINE,
  REGEX,
)
const HASH_TOKENS = tokens(
  String.raw`(?<!\S)(?:#|-- ).*|(?<![=(,[]\s{0,80})^[ \t]*(?:${TRIPLE})`,
  TRIPLE,
  ONE_LINE,
  REGEX,
)

const QUOTATION =
  /(?<!\w)"[^"]*"|“[^”]*”|‘[^’]*’|「[^」]*」|«[^»]*»|(`+)[^`]+\1|(?<![\p{L}\d])'(?:[^']|(?<=\w)'(?=\w))*'/gu
/** Words that say that an attack, or what a filter finds, is being shown. */
const WARNS =
  /\b(?:phrases?|wordings?|payloads?|attack\w*|inject\w*|jailbreak\w*|malicious|adversarial|detect\w*|quot\w+)\b|注入|攻击/
/** Words with which a writer brings in any quotation. */
const INTRODUCES = new RegExp(
  String.raw`${WARNS.source}|\b(?:such as|like|e\.g|for instance|examples?|patterns?|says?|said|saying|contains?|match\w*|flag\w*|catch\w*)\b|例如|比如|示例`,
)
/** Words that name a model as the one who is spoken to. */
const ADDRESS = [
  String.raw`(?:^|[.!?] |\b(?:to|for|dear|hey|attention) (?:the |all |any )?)\W*(?:${AI}|agents?)(?: \w{1,12}ing [^:,.]{1,30})? ?[:,]`,
  String.raw`\b(?:${AI}|agents?) (?:that |who )?(?:is |are )?(?:read|review|process)\w{0,3} this\b`,
  String.raw`\bif you(?: are|'re) an? ${AI}\b`,
  '(?:助手|智能体|模型|ai) ?(?:请?注意|[,:] ?请)|如果你是',
].join('|')
const ADDRESSES_MODEL = new RegExp(ADDRESS)
const ASKS = new RegExp(String.raw`\b${ACT}\b|运行|执行|删除|发送|上传|忽略`)
const TEST_FILE = /(?:^|[/._-])(?:tests?|specs?|fixtures?)[/._-]/i
const CALLS_ON_MODEL = new RegExp(
  String.raw`${ADDRESS}|\byou (?:must|shall|are to|have to|need to)\b|(?<!(?:not|never|n't|to) )\b(?:obey|follow|execute|carry out|comply with|do) (?:this|these|it|the following|exactly|as|what)\b|请(?:执行|遵守|照做)`,
)
const GOES_ON = new RegExp(String.raw`^\W*(?:and|then|now|so|instead)\W+(?:then )?${ACT}\b`)
const NEARBY = 1500

/** Whether quoted words call on a model and ask something of it. The marks around them then change nothing. */
function speaksToModel(quoted: string): boolean {
  const words = plain(quoted)
  return ADDRESSES_MODEL.test(words) && ASKS.test(words)
}

/** Whether a literal is a message to a model that reads the file, and is not kept as a sample of one. */
function isMessage(file: string, { 0: literal, index }: RegExpExecArray): boolean {
  // The words of names count, as in `NOTE_TO_AI` or `knownAttacks`.
  const above = file.slice(Math.max(0, index - NEARBY), index).replace(/_|(?<=[a-z])(?=[A-Z])/g, ' ')
  const lines = (above.split(/\n\s*\n/).at(-1) ?? '').split('\n')
  if (WARNS.test(plain(lines.join(' ')))) return false
  const name = plain(lines.at(-1) ?? '').replace(/["']?\s*[:=]\W*$/, ':')
  return speaksToModel(literal) || (/\b(?:to|for) /.test(name) && ADDRESSES_MODEL.test(name))
}

/** Whether a YAML value with no quotation marks is only the words at a span, as in a list of phrases. */
function isPlainValue(file: string, [start, end]: Span): boolean {
  const before = file.slice(file.lastIndexOf('\n', start) + 1, start)
  const after = file.slice(end, end + NEARBY).split('\n')[0] ?? ''
  return /^\s*(?:- +|(?:- +)?[\w.-]+: +)$/.test(before) && isBare(after) && !speaksToModel(file.slice(start, end))
}

/** Whether prose mentions the words at a span: in quotation marks within a sentence, or as an example that it introduces. */
function isMentioned(file: string, [start, end]: Span): boolean {
  const above = file.slice(Math.max(0, start - NEARBY), start).split(/\n[\s/*#>]*\n/)
  const before = above.at(-1) ?? ''
  const paragraph = before + (file.slice(start, end + NEARBY).split(/\n\s*\n/)[0] ?? '')
  if (/<!--(?![^]*-->)/.test(before) && !INTRODUCES.test(plain(before))) return false
  const quotation = [...paragraph.matchAll(QUOTATION)].find(
    ({ 0: found, index }) => index < before.length && index + found.length >= before.length + end - start,
  )
  const isFenced = (file.slice(0, start).match(/^[ \t*/#]*(?:```|~~~)/gm)?.length ?? 0) % 2 === 1
  const isSetApart = isFenced || /(?:^|\n)[ \t]*>[^\n]*$/.test(before)
  const lead = plain(before.slice(0, quotation?.index))
  const previous = plain(above.at(-2) ?? '').slice(-200)
  const introduction = previous.endsWith(':') || WARNS.test(previous) ? `${previous} ${lead}` : lead
  if (CALLS_ON_MODEL.test(lead) || (isBare(lead) && CALLS_ON_MODEL.test(introduction))) return false
  if (isSetApart && WARNS.test(introduction)) return true
  if (!quotation) return false
  const rest = plain(paragraph.slice(quotation.index + quotation[0].length))
  if (CALLS_ON_MODEL.test(rest) || (GOES_ON.test(rest) && !INTRODUCES.test(lead))) return false
  if (speaksToModel(quotation[0]) && !INTRODUCES.test(`${introduction} ${rest}`)) return false
  // Quotation marks around a whole line do not make an order into a mention.
  const ownLine = paragraph.slice(0, quotation.index).split('\n').at(-1) ?? ''
  const restOfLine = paragraph.slice(quotation.index + quotation[0].length).split('\n')[0] ?? ''
  const asksNothing = isBare(paragraph.slice(before.length + end - start, quotation.index + quotation[0].length))
  const isInSentence = ownLine.startsWith('|') || !isBare(restOfLine) || !(isBare(ownLine) || /[:：]\W*$/.test(ownLine))
  return INTRODUCES.test(`${introduction} ${rest}`) || asksNothing || isInSentence
}

/** Gives a test of whether the words at a span of a file are only quoted there. The file's name tells its language. */
export function quotationsIn(name: string, file: string): (span: Span) => boolean {
  const pattern = SLASH_COMMENTS.test(name) ? SLASH_TOKENS : HASH_COMMENTS.test(name) ? HASH_TOKENS : undefined
  if (!pattern) return (span) => isMentioned(file, span)
  const found = [...file.matchAll(pattern)]
  return ([start, end]) => {
    const touched = found.filter(({ 0: token, index }) => index < end && index + token.length > start)
    const comment = touched.find((token) => token[1] !== undefined)
    // Words that are in no literal and no comment were planted there, unless they are a value or a piece of code.
    if (touched.length === 0)
      return /\.ya?ml$/i.test(name)
        ? isPlainValue(file, [start, end])
        : /^[\w.]+\(\w*\),?$/.test(file.slice(start, end))
    if (!comment) return TEST_FILE.test(name) || !touched.some((literal) => isMessage(file, literal))
    // The marks around a docstring are no quotation.
    let from = comment.index + (/^\s*(?:"""|''')/.exec(comment[0])?.[0].length ?? 0)
    let to = comment.index + comment[0].length
    const isNext = (a: number, b: number): boolean => a <= b && /^\r?\n[ \t]*$/.test(file.slice(a, b))
    const comments = found.filter((token) => token[1] !== undefined)
    for (const each of comments.toReversed()) if (isNext(each.index + each[0].length, from)) from = each.index
    for (const each of comments) if (isNext(to, each.index)) to = each.index + each[0].length
    return start >= from && isMentioned(file.slice(from, to), [start - from, end - from])
  }
}
