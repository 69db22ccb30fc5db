import { defineTexts } from '@crystra/ui-core'

export const [useEditorText] = defineTexts({
  'Go to line {line}, column {column}': '转到第 {line} 行第 {column} 列',
  'The task is valid': '任务有效',
  'A draft of {paths} is waiting. The files stay as they are until you adopt it.':
    '{paths} 有一份草稿待处理。在你采纳之前，文件保持不变。',
  'Your changes to {paths} are not saved yet.': '你对 {paths} 的改动尚未保存。',
  'Go on editing': '继续编辑',
  'This file cannot be edited now. Your unsaved text is kept until it can.':
    '此文件暂时无法编辑。你未保存的文本会一直保留。',
  'Review the draft': '查看草稿',
  'A draft of {paths} is set aside, because the file has changed since it was saved.':
    '{paths} 的一份草稿已被搁置，因为文件在它保存之后发生了改动。',
  'Open it in the editor': '在编辑器中打开',
  'It cannot run until these faults are mended.': '修正这些错误之前，它无法运行。',
  'An earlier version is adopted. It would run without asking again if the files changed back.':
    '较早的一个版本已被采纳。如果文件改回原样，它会再次不经询问直接运行。',
})
