/** What a run or a command asks, and why an answer is refused. */
export const QUESTIONS = {
  'This write began, but its end was never seen. The first try may have taken effect, so check before you retry it.':
    '这次写入已经开始，但没有看到它结束。第一次尝试可能已经生效，请先检查再重试。',
  'Earlier, {}approved{} by {by} at {at}': '此前，{by} 于 {at} 批准',
  'Earlier, {}rejected{} by {by} at {at}': '此前，{by} 于 {at} 拒绝',
  Approve: '批准',
  Reject: '拒绝',
  Retry: '重试',
  Skip: '跳过',
  Run: '运行',
  'Ask the agent instead': '改为交给智能体',
  'Run {name} with these inputs?': '用这些输入运行 {name} 吗？',
  'Choose one of the two. What you typed is kept as your comment.': '请从两项中选择一项。你输入的内容会保留为备注。',
  'The tool "{tool}" needs approval.': '工具“{tool}”需要审批。',
  'Approval is required by {rules}.': '以下规则要求审批：{rules}。',
  'The workflow "{name}" {}is not adopted{}. Run it once?': '工作流“{name}”尚未采纳。要运行一次吗？',
  'The workflow "{name}" {}has changed since it was adopted{}. Run it once?':
    '工作流“{name}”在采纳之后有改动。要运行一次吗？',
  'The workflow "{name}" {}is not adopted{}, and would get the secrets {secrets}{}. Run it once?':
    '工作流“{name}”尚未采纳，并且会得到密钥 {secrets}。要运行一次吗？',
  'The workflow "{name}" {}has changed since it was adopted{}, and would get the secrets {secrets}{}. Run it once?':
    '工作流“{name}”在采纳之后有改动，并且会得到密钥 {secrets}。要运行一次吗？',
  'Adopt {name}? Chat messages and the model can then run it without asking.':
    '采纳 {name} 吗？之后聊天消息和模型无需询问即可运行它。',
  'Copy the ready-made {name} here, and adopt it{}? Chat messages and the model can then run it without asking.':
    '把现成的 {name} 复制到这里并采纳吗？之后聊天消息和模型无需询问即可运行它。',
  'Adopt this version of {name}? It replaces {...what}.': '采纳 {name} 的这个版本吗？它会替换{...what}。',
  'your file, of which a copy is kept': '你的文件（会保留一份副本）',
  'the old one': '旧版本',
  'Add this phrase to {name}?': '把这条触发语句添加到 {name} 吗？',
  'Confirm revision {revision} of {name}?': '确认 {name} 的第 {revision} 版吗？',
  'Run the commands that a model wrote, unconfined?': '不加隔离地运行模型写的命令吗？',
  'That has been answered already, or the run has ended.': '这个问题已经有人回答，或者运行已经结束。',
  '"{step}" was already {}approved{} by {by} at {at}.': '“{step}”已由 {by} 于 {at} 批准。',
  '"{step}" was already {}rejected{} by {by} at {at}.': '“{step}”已由 {by} 于 {at} 拒绝。',
  'To go on: crystra resume {run}': '如需继续：crystra resume {run}',
}
