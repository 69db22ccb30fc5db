// Which of a person's own wordings may become a phrase of a ready-made workflow.
import { withoutCourtesy } from '@crystra/workflow/language/match/courtesy'
import { mayBeChore } from '../evidence/chores.ts'
import type { Trace } from '../evidence/trace.ts'
import type { ReadyName } from './catalog.ts'

const MOST_WORDS = 10
const oneOf = (words: string): string => words.trim().replace(/\s+/g, '|')

/** These say nothing about one change rather than another. */
const GENERAL = new RegExp(
  `^(?:${oneOf(`
    a an the this that these those it them my our your us me we i you all everything what have has got so far here
    and then with to on onto in into from of for up off out over is are done current latest new fresh separate its own local
    git github gitlab gh repo repository remote origin upstream main master trunk branch branches
    change changes edits work stuff code files progress message good proper
    commit commits committed check checks save push pushed send ship land wrap get make create open raise put
    pr pull request review sync update rebase merge merged bring catch date delete remove clean tidy prune old run`)})$`,
)
const GENERAL_CHINESE = new RegExp(
  oneOf(`提交 推送 推 上去 代码 改动 修改 更改 变更 保存 远程 远端 仓库 主分支 主干 分支 同步 合并 删除 清理 检查 运行 跑 创建
    新建 最新 当前 这些 这次 这个 刚才 所有 全部 然后 并且 并 再 把 将 给 我 的 到 上 下 一 个 了 都 已 新`),
  'g',
)
/** Such a word sets a condition or a limit, or starts a further instruction. */
const QUALIFIER = new RegExp(
  `\\b(?:${oneOf(`but not no don't dont never only except without unless if when after before first again also
    as using saying called named amend force skip tomorrow later why how whether did should`)})\\b|` +
    oneOf('但 不 别 只 除 如果 之后 之前 再次 强制 吗 为什么'),
)
/** General words ask for something only with one of these among them. */
const ACTION = new RegExp(
  `\\b(?:${oneOf(`commit committed check checks save push pushed send ship land wrap pr pull sync update rebase merge
    bring catch delete remove clean tidy prune`)})\\b|(?:new|fresh|separate|own) branch|${oneOf('新分支 提交 推 保存 同步 合并 删除 清理 检查')}`,
)
/** Praise and agreement answer what the agent said last, so they mean something else each time. */
const REMARK = new RegExp(
  `^(?:${oneOf(`looks? sounds? works? seems? lgtm great perfect nice cool fine right correct agreed? approved? confirm(?:ed)?
    go do proceed continue next finish(?:ed)? thanks? sgtm yup ya k alright both either option first second`)})\\b|` +
    oneOf('好 行 可以 这样 没问题 不错 同意 确认 是 对 嗯 继续 下一步 完成'),
)
const JOINER = /[,，、&+]|\b(?:and|then|plus)\b|然后|并|再|顺便|接着/
/** What follows one of these names a particular thing, as in "the login fix". */
const POINTER = /^(?:the|this|that|these|those|my|our|your|for|to|with|about)$/
/** Each ready-made workflow would leave these undone, though the recorded turn may have had no need of them. */
const UNDONE: [asked: RegExp, doneBy: ReadyName[]][] = [
  [/\bpush|推/, ['push', 'commit-and-push', 'pull-request']],
  [/\bcommit(?:ted)?\b(?!s)(?<!the commit)|^提交(?! ?pr)/, ['commit', 'commit-and-push', 'commit-on-branch']],
  [/\bpr\b|pull request/, ['pull-request']],
  [/\b(?:tests?|lint|checks)\b|测试|检查/, ['check']],
  [/\b(?:sync|rebase|merge|update|review)\b|同步/, ['sync-main', 'pull-request']],
  [/\b(?:delete|remove|clean|tidy|prune)\b|删|清理/, ['delete-merged-branches']],
]

/** The request without its courtesies, its case and its final punctuation. */
export const plainWording = (request: string): string =>
  withoutCourtesy(request)
    .toLowerCase()
    .replace(/[\s.!。！]+$/, '')
    .replace(/ +/g, ' ')

/** The phrase for a turn's request, unless it holds one of the turn's `values`, any other value or a further instruction. */
export function phraseOf(turn: Trace, name: ReadyName, values: string[]): string | undefined {
  const wording = plainWording(turn.request)
  if (!wording || !mayBeChore({ ...turn, request: wording })) return undefined
  // Digits, paths, quotes and question marks all fall outside these characters.
  if (!/^[\p{L} ,，、&+'’]+$/u.test(wording) || QUALIFIER.test(wording) || REMARK.test(wording)) return undefined
  if (UNDONE.some(([asked, doneBy]) => asked.test(wording) && !doneBy.includes(name))) return undefined
  const words = wording.replace(GENERAL_CHINESE, ' ').match(/\p{sc=Han}+|[^\p{sc=Han} ,，、&+]+/gu) ?? []
  const isOwn = (word: string): boolean => !GENERAL.test(word)
  const own = words.filter(isOwn)
  if (own.length === 0) return words.length <= MOST_WORDS && ACTION.test(wording) ? wording : undefined
  // Beyond the general words, only a short idiom passes, such as "checkpoint" or "存档".
  const text = values.join(' ').toLowerCase()
  const isIdiom = own.length <= 2 && words.length <= 4 && isOwn(words[0] ?? '')
  const isChineseValue = own.some((word) => /\p{sc=Han}/u.test(word)) && /[的把将]|提交|推送/.test(wording)
  const namesSomething =
    own.some((word) => text.includes(word)) ||
    words.some((word, at) => isOwn(word) && POINTER.test(words[at - 1] ?? ''))
  return isIdiom && !isChineseValue && !namesSomething && !JOINER.test(wording) ? wording : undefined
}
