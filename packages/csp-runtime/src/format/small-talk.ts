import type { CSPState } from './schema.ts'

// Words that greet, thank, agree or say "go on". A message made only of these asks for nothing of its own.
const ENGLISH = `hi hii hiya hello hey yo howdy there good morning afternoon evening how are is you your today doing
  thanks thank thx ty cheers much very so a lot many great nice cool perfect awesome excellent well job lgtm looks sounds
  yes yeah yep yup y no nope n ok okay k sure fine right alright correct exactly agreed approved done bye got it that this
  go on ahead for continue proceed carry keep going resume next do please pls plz now then and let's lets try again retry
  the with to me i can could help what up what's`
const CHINESE = `你好 您好 大家好 哈喽 嗨 喂 早上好 下午好 晚上好 早安 早 在吗 在不在 谢谢 多谢 感谢 非常 辛苦 麻烦 再见 好的 好 行 可以
  是的 是 对的 对 没错 没问题 不错 很好 太好 不 确认 确定 同意 收到 明白 知道 继续 接着 往下 下一步 开始 就这样 就这么 再试 重试 一次
  一下 做 干 办 来 请 那 你 您 嗯 哦 啊 呀 吧 吗 呢 了 啦 哈`

const anyOf = (words: string): string =>
  words
    .split(/\s+/)
    .toSorted((one, other) => other.length - one.length)
    .join('|')
const SMALL_WORD = new RegExp(`\\b(?:${anyOf(ENGLISH)})\\b|${anyOf(CHINESE)}`, 'gi')

/** What a message says beyond small talk. */
export const substanceOf = (text: string): string => text.replaceAll('’', "'").replace(SMALL_WORD, ' ')

export const isSmallTalk = (text: string): boolean => !/\p{L}/u.test(substanceOf(text))

/** The task of a state. One that version 0.1.0 wrote may name a greeting, and has the real request among its goals. */
export function rootGoalOf({ plan_tree: { root_goal }, goal_stack }: CSPState): string {
  if (!root_goal || !isSmallTalk(root_goal)) return root_goal
  const requests = goal_stack.filter(({ intent, status }) => status !== 'abandoned' && !isSmallTalk(intent))
  return requests.toSorted((one, other) => other.intent.length - one.intent.length)[0]?.intent ?? root_goal
}
