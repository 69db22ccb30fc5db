/** Answers, pointers and joining words. A message of these alone means whatever was said before it. */
export const FILLERS = new Set(
  `y yes yeah yep yup ya ok okay k kk sure fine right alright good great cool nice perfect lgtm sgtm
  agree agreed approve approved confirm confirmed correct exactly indeed absolutely definitely certainly course
  affirmative roger aye gotcha got sounds looks seems works all thanks thank please pls continue proceed resume carry
  keep going go ahead on do does done did be is are it it's its that that's this these those them one ones thing things
  stuff a an the to of in at for from with by as so and or up out off over now next just let's lets let i i'm we you me
  us my our your can could would will should what how about why here there way first second third last both either
  option choice number plan step rest suggest suggested say said think like want wish best whatever hmm hm oh ah well
  si sí oui ja да はい 네`.split(/\s+/),
)
export const CHINESE_FILLERS =
  /好|[行对對是嗯哦噢的了吧啊呀嘛啦哈呗呢]|可以|[继繼][续續]|接[着著]|下去|[确確][认認定]|同意|批准|[没沒][问問][题題错錯]|收到|明白|知道|[开開]始|[这這那][个個样樣么麼些]?|就|按|照|[你我们們它]|[说說]|[请請]|[谢謝]|[帮幫把给給]|第?[一二三两兩][个個种種步下]?|下一?步|方案|[选選][项項]?|[当當]然/gu

const REFUSAL_OR_RETRY = /\b(?:no|nope|retry|(?:try )?again)\b|重[试試]|再[试試来來]一?次?|不用?/g

/** Whether a message only answers what was said before it, as "yes, go ahead", "try again" and "就这样吧" do. */
export function isBareReply(message: string): boolean {
  const plain = message.toLowerCase().replaceAll('’', "'")
  const words =
    plain
      .replace(REFUSAL_OR_RETRY, ' ')
      .replace(CHINESE_FILLERS, ' ')
      .match(/[\p{L}\p{N}']+/gu) ?? []
  return words.every((word) => FILLERS.has(word))
}
