import { defineTexts } from '@crystra/ui-core'

export const [useReadyText] = defineTexts({
  'Ready-made workflows': '现成的工作流',
  'Ready-made. Open one to read it and adopt it.': '现成的工作流。打开一个，阅读后即可采纳。',
  'Copy and adopt': '复制并采纳',
  'This copies it to .crystra/workflows, where you can edit it. Chat messages and the model then run it without asking.':
    '它会被复制到 .crystra/workflows，你可以在那里修改。之后聊天消息和模型无需询问即可运行它。',
  'This workspace has a workflow of that name now.': '这个工作区现在已有同名的工作流。',
})
