import { type Json, mapStrings } from '@crystra/host-kit/json'
import type { CSPState } from '../format/schema.ts'
import { type Call, listAt, objectAt, objectIn, textAt } from './calls.ts'

/** The noun ends its phrase, so that "Which password hash?" does not count. */
const ASKS_FOR_SECRET =
  /(?:pass(?:word|phrase|code|wd)|secret|token|credential|(?:api|access|private|secret)[ _-]?key|\bpin)s?[`'"]?(?:\s*(?:[?:.,(]|$)|\s+(?:for|of|to|is|that|do|does|should|shall|please)\b)|密码|密钥|口令|令牌/i

/** Such an answer is a bare value, which no pattern would know for a secret. */
export const asksForSecret = (question: string): boolean => ASKS_FOR_SECRET.test(question)

function secretAnswersIn({ tool, args, end }: Call): string[] {
  if (tool !== 'ask_user_question') return []
  const questions = listAt(args.questions).map(objectAt)
  return listAt(objectIn(end?.text).answers)
    .map(objectAt)
    .filter(({ id }) => questions.some((each) => each.id === id && asksForSecret(textAt(each.question))))
    .flatMap(({ selected, custom }) => [...listAt(selected), custom].map((each) => textAt(each).trim()))
}

/** The model may repeat such an answer in a command or a reply. A plain word is left, since it may mean anything there. */
export function withoutSecretAnswers(state: CSPState, calls: Call[]): CSPState {
  const secrets = [...new Set(calls.flatMap(secretAnswersIn))].filter((text) => /^(?=.*[\d!#$%&*@])\S{8,}$/.test(text))
  const hide = (text: string): string => secrets.reduce((rest, secret) => rest.replaceAll(secret, '(left out)'), text)
  return secrets.length > 0 ? (mapStrings(state as Json, hide) as CSPState) : state
}
