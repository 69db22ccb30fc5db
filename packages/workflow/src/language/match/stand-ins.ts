// Words that point at a value, or fill its place, without being one. Only the conversation tells what they mean.
import { isCourtesy } from './courtesy.ts'

const POINTERS =
  `it its itself them they their theirs this that these those he him his she her hers me my mine us our ours you
  your yours ones here there the same such other others another rest former latter above below previous last current
  all both each every either neither any some none again later too what which who whom where`.split(/\s+/)

const ENGLISH = [
  ...POINTERS,
  '(?:every|some|any|no)(?:thing|one|body|where)(?: else)?',
  '(?:what|which|who|where|when)ever',
  '(?:this|that|these|those|which|the (?:same|other|previous|last|current|above))(?: [a-z]+){1,2}',
  'the (?:[a-z]+ )?(?:ones?|same|rest|others?|former|latter|above|previous|last|lot)',
  '(?:all|both|each|any|some|one) of (?:it|them|this|that|these|those|the above)',
  '(?:it|them) all',
]
const CHINESE = [
  '[他她它我你您咱][们們俩]?的?',
  '(?:[这這那哪]|[该該]|此|[上下前同]一|[刚剛]才|[刚剛][刚剛]|之前|[上前][面述]|以上|同[样樣]|[当當]前|所有|全部|其[他它余餘]|剩下)\\p{sc=Han}{0,4}',
  '[别別]的|一切|大家|都|[前后後]者|什[么麼]|啥|[谁誰]|[随隨]便',
]
const STAND_IN = new RegExp(`^(?:${[...ENGLISH, ...CHINESE].join('|')})$`, 'iu')

/** "IT" and "US" are names, though "it" and "us" are not. */
const INITIALS = /^[A-Z]{2}$/

/** Whether a value that was typed without quotes only points at something. `isShouted`: the message is all in capitals. */
export function isStandIn(value: string, isShouted = false): boolean {
  if (INITIALS.test(value) && !isShouted) return false
  const bare = value
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .replace(/^[*(]+|[*)~\p{So}\uFE0F]+$/gu, '')
  return STAND_IN.test(bare) || (bare !== '' && isCourtesy(bare))
}

const OUTCOMES =
  `work(?:s|ed|ing) fail(?:s|ed|ing) pass(?:es|ed|ing) succeed(?:s|ed) broken? breaks hangs crashe[sd] done
  finished ok fine not soon tomorrow tonight 成功 失[败敗] 通[过過] 完成 正常 中 明天 稍[后後] .*了`.split(/\s+/)
const OUTCOME = new RegExp(`^(?:${OUTCOMES.join('|')})$`, 'i')

/** Whether a word says how or when something goes. "great, deploy works now" is news, though it fits "deploy {service}". */
export function isOutcome(value: string): boolean {
  return OUTCOME.test(value)
}
