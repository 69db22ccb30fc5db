// Rules on the words of a request, less its values: whether they ask for one thing, and mean it in any conversation.
import { withoutCourtesy } from '@crystra/workflow/language/match/courtesy'
import { outsideQuotes } from '@crystra/workflow/language/match/question'
import { runsOn, wordsOf } from '@crystra/workflow/language/match/words'

const setOf = (words: string): Set<string> => new Set(words.split(/\s+/))

/** Answers, pointers and joining words. A message of these alone means whatever was said before it. */
const FILLERS = setOf(`y yes yeah yep yup ya ok okay k kk sure fine right alright good great cool nice perfect lgtm sgtm
  agree agreed approve approved confirm confirmed correct exactly indeed absolutely definitely certainly course
  affirmative roger aye gotcha got sounds looks seems works all thanks thank please pls continue proceed resume carry
  keep going go ahead on do does done did be is are it it's its that that's this these those them one ones thing things
  stuff a an the to of in at for from with by as so and or up out off over now next just let's lets let i i'm we you me
  us my our your can could would will should what how about why here there way first second third last both either
  option choice number plan step rest suggest suggested say said think like want wish best whatever hmm hm oh ah well
  si sí oui ja да はい 네`)
const CHINESE_FILLERS =
  /好|[行对對是嗯哦噢的了吧啊呀嘛啦哈呗呢]|可以|[继繼][续續]|接[着著]|下去|[确確][认認定]|同意|批准|[没沒][问問][题題错錯]|收到|明白|知道|[开開]始|[这這那][个個样樣么麼些]?|就|按|照|[你我们們它]|[说說]|[请請]|[谢謝]|[帮幫把给給]|第?[一二三两兩][个個种種步下]?|下一?步|方案|[选選][项項]?|[当當]然/gu

/** They start requests of every kind, so they do not tell this one from others. */
const GENERAL = setOf(`add make fix run get set put use try change update create write show tell give take find look see
  remove delete open start execute apply handle finish need help work happen new some file code move send`)
const CHINESE_GENERAL =
  /[执執运運]行|添加|修[改复復]|更新|[创創]建|[处處]理|[删刪]除|[试試做干幹办辦搞弄来來去加改跑写寫看用走上]/gu

/** These take their meaning from an earlier turn. */
const LEANING =
  /\b(?:again|same|too|as well|likewise|ditto|another|other|instead|previous|earlier|above|as before|like before|last time|once more|one more|redo|retry|repeat|(?:what|how) about)\b|也|再[来來做试試跑一]|[同一][样樣]|同[上理]|照[旧舊样樣]|[刚剛]才|上次|另一|重[试試来來]|呢/i

/** These hold the request back, or tie it to something else. */
const RESERVED =
  /\b(?:not|no|never|dont|cannot|without|except|unless|until|if|when|whenever|once|but|then|after|afterwards|before|later|tomorrow|tonight|maybe|wait)\b|n['’]t\b|[不别別勿没沒]|如果|要是|除了|除非|但|[后後](?![端台缀綴])|之前|再|[等待][会會一]|明天|[顺順]便/i

const JOINING = /\b(?:and|also|plus)\b|[&+]|[并並]|[还還]有|以及|同[时時]/i

/**
 * Whether a message may ask for more than one thing. The model says whether a run was all that was asked, and this is
 * the second opinion: to be wrong here costs one request, and to be wrong there drops a part of the request.
 */
export function mayAskForMore(message: string): boolean {
  const request = outsideQuotes(withoutCourtesy(message))
  return request.includes('\n') || runsOn(request) || RESERVED.test(request) || JOINING.test(request)
}

export function joinsRequests(words: string): boolean {
  return JOINING.test(words) || /[;；]|[.!。！]\s+\S/.test(words)
}

/** Whether the words would ask for the same, at once and with no condition, whatever had been said before them. */
export function standsAlone(words: string): boolean {
  return !LEANING.test(words) && !RESERVED.test(words)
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
