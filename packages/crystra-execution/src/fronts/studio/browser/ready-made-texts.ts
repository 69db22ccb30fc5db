import type { ReadyName } from '@crystra/crystallizer/ready/catalog'
import { defineTexts } from '@crystra/ui-core'

export const [useReadyText] = defineTexts({
  'Ready-made workflows': '现成的工作流',
  'Ready-made. Open one to read it and adopt it.': '现成的工作流。打开一个，阅读后即可采纳。',
  'Copy and adopt': '复制并采纳',
  'This copies it to .crystra/workflows, where you can edit it. Chat messages and the model then run it without asking.':
    '它会被复制到 .crystra/workflows，你可以在那里修改。之后聊天消息和模型无需询问即可运行它。',
  'This workspace has a workflow of that name now.': '这个工作区现在已有同名的工作流。',
})

const DESCRIPTIONS: Record<ReadyName, string> = {
  commit: '提交你的改动，提交信息沿用仓库的风格。',
  push: '推送当前分支的提交，从不强制推送。',
  'commit-and-push': '提交你的改动，提交信息沿用仓库的风格，然后推送分支。',
  'commit-on-branch': '在新分支上提交你的改动；你没有给出分支名时，由它来命名。',
  'pull-request': '推送当前分支，并通过 gh 为它创建拉取请求。',
  'sync-main': '通过变基或合并，把远程默认分支同步到当前分支，不推送任何内容。',
  'delete-merged-branches': '删除已合并到默认分支的本地分支，远程分支保持不变。',
  check: '运行项目自己的检查，并报告哪些没有通过。',
}

/** The English description is the file's own, so only the Chinese is kept here. */
export const [useDescription] = defineTexts(DESCRIPTIONS)
