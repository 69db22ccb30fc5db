// Rules on the words of a request, less its values: whether they ask for one thing, and mean it in any conversation.
import { CHINESE_FILLERS, FILLERS } from '@crystra/workflow/language/match/bare-replies'
import { withoutCourtesy } from '@crystra/workflow/language/match/courtesy'
import { outsideQuotes } from '@crystra/workflow/language/match/question'
import { runsOn, wordsOf } from '@crystra/workflow/language/match/words'

/** They start requests of every kind, so they do not tell this one from others. */
const GENERAL = new Set(
  `add make fix run get set put use try change update create write show tell give take find look see
  remove delete open start execute apply handle finish need help work happen new some file code move send`.split(/\s+/),
)
const CHINESE_GENERAL =
  /[执執运運]行|添加|修[改复復]|更新|[创創]建|[处處]理|[删刪]除|[试試做干幹办辦搞弄来來去加改跑写寫看用走上]/gu

/** These take their meaning from an earlier turn. */
const LEANING =
  /\b(?:again|same|too|as well|likewise|ditto|another|other|instead|previous|earlier|above|as before|like before|last time|once more|one more|redo|retry|repeat|(?:what|how) about)\b|也|再[来來做试試跑一]|[同一][样樣]|同[上理]|照[旧舊样樣]|[刚剛]才|上次|另一|重[试試来來]|呢/i

/** These hold the request back, or tie it to something else. */
const RESERVED =
  /\b(?:not|no|never|dont|cannot|without|except|unless|until|if|when|whenever|once|but|then|after|afterwards|before|later|tomorrow|tonight|maybe|wait|whether|while|provided|assuming|in case|as (?:soon|long) as|hold off)\b|n['’]t\b|[不别別勿没沒]|如果|要是|只要|假如|的[话話]|[时時]候|除了|除非|但|[后後](?![端台缀綴])|之前|再|[等待][会會一]|明天|[顺順]便/i

/** A phrase that spells out a day would run on any other day too. */
const DAY =
  /\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|next (?:week|month))\b|(?:[周週]|星期)[一二三四五六日天]|下[周週]/i

/** These join two actions, which one workflow may do both of. Chinese often has only a space between them. */
const JOINING =
  /\b(?:and|also|plus|followed by|as well as|along with)\b|[&+→]|\s(?:\/|->)\s|[并並和、]|[还還]有|以及|同[时時]|接[着著]|\p{sc=Han}\s+\p{sc=Han}/iu

/** These start another sentence, or ask for an answer beside the action. */
const SECOND_REQUEST =
  /[;；]|[.!]\s+\S|[。！]\s*\S|\s[-–—]\s|(?:,|\band|\bto) (?:tell|show|let|explain|see)\b|[,，并並](?:告[诉訴]|看看|解[释釋])/i

/**
 * Whether a message may ask for more than one thing. The model says whether a run was all that was asked, and this is
 * the second opinion: to be wrong here costs one request, and to be wrong there drops a part of the request.
 */
export function mayAskForMore(message: string): boolean {
  const request = outsideQuotes(withoutCourtesy(message))
  return (
    request.includes('\n') || runsOn(request) || [RESERVED, JOINING, SECOND_REQUEST].some((sign) => sign.test(request))
  )
}

export function joinsRequests(words: string): boolean {
  return JOINING.test(words)
}

/** Whether the words would ask for the same one thing, at once and with no condition, whatever had been said before them. */
export function standsAlone(words: string): boolean {
  return ![LEANING, RESERVED, DAY, SECOND_REQUEST].some((sign) => sign.test(words))
}

/** Counts the words that say something, and of those the ones that tell this request from others. */
export function countWords(words: string): { saying: number; telling: number } {
  const count = (text: string, isEmpty: (word: string) => boolean): number =>
    wordsOf(text)
      .filter((word) => /\p{L}/u.test(word) && !/^[a-z]$/.test(word) && !isEmpty(word))
      .toArray().length
  // A letter that is held down, as in "yesss", makes no new word.
  const plain = words
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/(\p{L})\1{2,}/gu, '$1')
  const isAllOf = (word: string, ...lists: RegExp[]): boolean =>
    lists.reduce((rest, list) => rest.replace(list, ''), word) === ''
  return {
    saying: count(plain, (word) => FILLERS.has(word) || isAllOf(word, CHINESE_FILLERS)),
    telling: count(
      plain,
      (word) => FILLERS.has(word) || GENERAL.has(word) || isAllOf(word, CHINESE_GENERAL, CHINESE_FILLERS),
    ),
  }
}
