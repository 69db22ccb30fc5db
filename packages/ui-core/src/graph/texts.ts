import { defineTexts } from '../texts.ts'

export const [useGraphText] = defineTexts({
  'After {names}': '在 {names} 之后',
  'After {names} and {count} more': '在 {names} 及另外 {count} 个之后',
  'Starts at once, in parallel': '立即开始，并行执行',
  Close: '关闭',
})
