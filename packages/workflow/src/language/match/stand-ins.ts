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
  return STAND_IN.test(bare) || (value !== '' && isCourtesy(bare || value))
}

const OUTCOMES = String.raw`
  is was works working fails failing passes passing succeeds broken? breaks hangs hanging crashes errors? froze stuck
  done complete successful ok fine good bad slow not soon tomorrow tonight first afterwards? maybe when anyway instead
  already away 成功 失[败敗] 通[过過] 完[成毕畢] 正常 [异異]常 超[时時] [暂暫]停 取消 [报報出][错錯] [试試]{2} 再[说說] 卡住
  [中掉着著过過完] [明后後]天 稍[后後等] 等[下等会會]? 晚[点點] 有[点點问問错錯].* (?:[很太挺]|[好真][慢快卡]).* .*了`
const OUTCOME = new RegExp(`^(?:${OUTCOMES.trim().split(/\s+/).join('|')})$`, 'i')
/** A past tense or an adverb, such as "timed-out" or "manually". A name with a capital, such as Emily, is neither. */
const INFLECTED = /^(?:[a-z]+[a-df-z]ed(?:-[a-z]+)?|[a-z]{3,}(?:al|ful|ect|ck|ow|ort)ly)$/

/** Whether a word says how or when something goes. "great, deploy works now" is news, though it fits "deploy {service}". */
export function isOutcome(value: string): boolean {
  return OUTCOME.test(value) || INFLECTED.test(value)
}
