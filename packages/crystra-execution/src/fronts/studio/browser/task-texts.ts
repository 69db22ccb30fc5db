import { defineTexts } from '@crystra/ui-core'

export const [useTaskText] = defineTexts({
  'Runs of this task': '此任务的运行',
  'Revision {revision} · {time}': '修订 {revision} · {time}',
  'Shown here': '正在显示',
  Show: '显示',
  'Show {run}': '显示 {run}',
  'Show all {count} runs': '显示全部 {count} 次运行',
  Pruned: '已清理',
  'Inputs of the run': '本次运行的输入',
  Answers: '答复',
  'Both sides show the same version. Choose another to compare it with.': '两侧是同一个版本。请另选一个来对比。',
  'Changes from version {before} (−) to version {after} (+)': '从版本 {before}（−）到版本 {after}（+）的改动',
})
