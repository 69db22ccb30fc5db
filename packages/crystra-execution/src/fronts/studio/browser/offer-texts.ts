import { defineTexts } from '@crystra/ui-core'

export const [useOfferText] = defineTexts({
  Offers: '建议',
  'Learn this chore?': '学会这件杂活？',
  'Learn a new version of {name}?': '学习 {name} 的新版本？',
  'Adopt {name}?': '采纳 {name}？',
  'Remember this wording?': '记住这种说法？',
  'The agent has done it {count} times: {requests}': '智能体已经做过 {count} 次：{requests}',
  'It handed back, and the agent did the work: {requests}': '它把任务交还后，由智能体完成了：{requests}',
  'That took {requests} model requests and {tokens} tokens.': '共用了 {requests} 次模型请求、{tokens} 个 token。',
  'That took {requests} model requests.': '共用了 {requests} 次模型请求。',
  'Learning calls no model, and you read the workflow before you adopt it.': '学习不调用模型，采纳前你会先看到工作流。',
  'It has passed its trial. Nothing runs it until you adopt it.': '它已通过试跑。在你采纳之前，不会运行。',
  '{name} would answer this at once, without asking the model what it means:':
    '今后这样说，{name} 会直接运行，不必再让模型判断：',
  'In its trial, {name} reproduced {reproduced} of {count} turns.':
    '试跑中，{name} 重现了 {count} 轮中的 {reproduced} 轮。',
  '{name} is adopted, and now answers in chat.': '已采纳 {name}，今后由它在对话中直接处理。',
  '{name} now answers that wording.': '{name} 已记住这种说法。',
  'Your message matched the workflow {name}, which has changed since it was adopted. To let it answer again:':
    '你的消息匹配了工作流 {name}，但它在采纳之后有改动。要让它重新应答，请运行：',
  Close: '关闭',
  'Learn it': '学会它',
  'Learning…': '学习中…',
  Review: '查看',
  Hide: '收起',
  'Remember it': '记住',
  'Not this one': '不要这个',
  Later: '以后再说',
  'It stays in Studio, under Crystallize.': '它会留在 Studio 的“结晶”页。',
  'It could not be learned without the model. {reason}': '不用模型学不会。{reason}',
  'It could not be learned. {reason}': '没能学会。{reason}',
  'Draft with the model (costs a request or more)': '让模型起草（至少消耗一次请求）',
  'You declined this.': '你已拒绝此建议。',
  'Take it back': '撤回拒绝',
})
