import { Observable, useObserved } from './observable.ts'
import { type HostTexts, recognizer } from './recognize.ts'

export const locale = new Observable('en')

export type Translate<Key extends string> = (text: Key, values?: Record<string, string | number>) => string

/** The English is the key, so that a text with no Chinese does not compile. Gives a hook, and a plain function. */
export function defineTexts<Key extends string>(
  chinese: Record<Key, string>,
): [useText: () => Translate<Key>, Translate<Key>] {
  const translate: Translate<Key> = (text, values = {}) =>
    (locale.get() === 'zh' ? (chinese[text] ?? text) : text).replace(/\{(\w+)\}/g, (slot, name: string) => {
      const value = values[name] ?? slot
      return typeof value === 'number' ? formatNumber(value) : value
    })
  return [() => (useObserved(locale), translate), translate]
}

const hostTexts: HostTexts = {}
let toChinese: ((text: string) => string) | undefined

/** Makes a plugin's host-side texts known. Its browser half calls this once, as it mounts. */
export function addHostTexts(chinese: HostTexts): void {
  Object.assign(hostTexts, chinese)
  toChinese = undefined
}

/** Gives a text that the host made in the person's language. What is not a text of ours stays as it is. */
export const translateHostText = (text: string): string =>
  locale.get() === 'zh' ? (toChinese ??= recognizer(hostTexts))(text) : text

export const useHostText = (): ((text: string) => string) => (useObserved(locale), translateHostText)

export const HostText = ({ children }: { children: string }): string => useHostText()(children)

const formatsFor = (language: string) => ({
  language,
  number: new Intl.NumberFormat(language, { maximumFractionDigits: 1 }),
  time: new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' }),
})

/** Making a format costs far more than using one, and a table uses them in every frame. */
let made: ReturnType<typeof formatsFor> | undefined
const formats = (): ReturnType<typeof formatsFor> =>
  made?.language === locale.get() ? made : (made = formatsFor(locale.get()))

export const formatNumber = (value: number): string => formats().number.format(value)

export const formatTime = (at: number | string): string => formats().time.format(new Date(at))

const UNITS = [
  ['{count} d', 86_400_000],
  ['{count} h', 3_600_000],
  ['{count} min', 60_000],
  ['{count} s', 1000],
] as const

export function formatDuration(ms: number): string {
  const [unit, size] = UNITS.find(([, each]) => ms >= each) ?? ['{count} ms', 1]
  return ownText(unit, { count: ms / size })
}

export const [useOwnText, ownText] = defineTexts({
  '{count} d': '{count} 天',
  '{count} h': '{count} 小时',
  '{count} min': '{count} 分钟',
  '{count} s': '{count} 秒',
  '{count} ms': '{count} 毫秒',
  "Crystra is handling this turn in the agent's place.": '这一轮由 Crystra 代替智能体处理。',
  Close: '关闭',
  'Loading…': '加载中…',
  'Try again': '重试',
  Unavailable: '不可用',
  'DSH is not answering. Start it again, and this page will catch up.': 'DSH 没有响应。重新启动它，本页会自动恢复。',
  '{count} more characters are not shown.': '另有 {count} 个字符未显示。',
  '{count} unchanged lines': '{count} 行未变',
  'The text that it replaces': '被它替换的文本',
  'Too much has changed to compare. This is the new text.': '改动太多，无法比较。以下是新文本。',
  'This could not be checked again in time, so it is hidden.': '未能及时重新校验，内容已隐藏。',
  Changes: '改动',
  Yes: '是',
  No: '否',
  'For example: {values}': '例如：{values}',
  'Default: {value}': '默认：{value}',
  'Running…': '运行中…',
  'Started. The answer is below.': '已开始，答复见下方。',
  Copy: '复制',
  Copied: '已复制',
  'Copy the id {id}': '复制 ID {id}',
  'Untitled session': '未命名会话',
  Name: '名称',
  Timeline: '时间线',
  Time: '耗时',
})
