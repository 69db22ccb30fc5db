export const HEADINGS = {
  WORKFLOW: '工作流',
  STATE: '状态',
  INPUTS: '输入',
  DESCRIPTION: '说明',
  'READY-MADE': '现成的工作流',
  HITS: '命中',
  'HAND-BACKS': '交还',
  'CALLS SAVED': '节省调用',
  'TOKENS SAVED': '节省 token',
  RUN: '运行',
  STATUS: '状态',
  STARTED: '开始时间',
  WHY: '原因',
  ID: 'ID',
  OFFER: '建议',
  TASK: '任务',
  REVISION: '版本',
  'LAST RUN': '最近运行',
  UNFINISHED: '未完成',
  GOAL: '目标',
}

const LEFT_OUT = {
  'cancelled or failed': '已取消或失败',
  steered: '中途被引导',
  'run by a workflow': '由工作流运行',
  'about saving a workflow': '用于保存工作流',
  'not a text request': '不是文本请求',
  'no tool call': '没有工具调用',
  'logged in part': '日志不完整',
  "used a provider's built-in tool": '使用了提供方的内置工具',
  'done in another folder': '在其他文件夹中完成',
}

const LISTS_OF_LEFT_OUT = Object.entries(LEFT_OUT).flatMap(([why, chinese]) => [
  [`${why}{} ({#count})`, `${chinese}（{#count}）`] as const,
  [`${why}{} ({#count}), {...more}`, `${chinese}（{#count}）、{...more}`] as const,
])

/** What the verbs of `/crystra` print. */
export const COMMANDS = {
  ...Object.fromEntries(LISTS_OF_LEFT_OUT),
  '{workflow} runs after the turn in progress, unless you stop that.':
    '{workflow} 将在当前轮次结束后运行；若你停止该轮次，则不会运行。',
  'Running {workflow}.': '正在运行 {workflow}。',
  'No workflows yet. Make one with: {command}': '还没有工作流。新建一个：{command}',
  'Read one and take it with: {command}': '阅读并采纳其中一个：{command}',
  'Every ready-made workflow has been copied.': '所有现成的工作流都已复制。',
  'Each hit saves what the agent spent on that chore. The cost of runs and drafts is subtracted.':
    '每次命中省下智能体做这件杂活的花费，已扣除运行和起草的花费。',
  '{#count} {}workflow{} checked, no problems.': '已检查 {#count} 个工作流，没有问题。',
  '{#count} {}workflow{}s{} checked, no problems.': '已检查 {#count} 个工作流，没有问题。',
  '{#count} {}problem{}.': '{#count} 个问题。',
  '{#count} {}problem{}s{}.': '{#count} 个问题。',
  'Give the new workflow a name: {command}': '请给新工作流起个名字：{command}',
  '"{name}" is not a name. Use up to 100 letters, digits, "-" and "_".':
    '“{name}”不能作为名称。请使用字母、数字、“-”和“_”，最多 100 个字符。',
  '{file} already exists.': '{file} 已存在。',
  'Wrote {file}. {}Read{} it, then:': '已写入 {file}。阅读之后：',
  'Wrote {file}. {}Edit{} it, then:': '已写入 {file}。编辑之后：',
  'Wrote{} {file}, by which an editor checks workflows. Commit it with them.':
    '已写入 {file}，编辑器用它检查工作流。请把它一起提交。',
  'Wrote {file}.': '已写入 {file}。',
  'Adopted {name}.{} It answers:': '已采纳 {name}。它会响应：',
  'Adopted {name}.{} The model, a git hook and MCP clients can run it. No message does, since it has no "match" phrases.':
    '已采纳 {name}。模型、git 钩子和 MCP 客户端可以运行它。它没有“match”触发语句，因此没有消息会运行它。',
  '{name} is no longer adopted.': '已撤销对 {name} 的采纳。',
  '"{name}" is not adopted here.': '“{name}”在这里未被采纳。',
  'Not adopted.': '未采纳。',
  'Not remembered.': '未记住。',
  'Warning: {name} is adopted with the same phrase, and a message that both claim goes to the model.':
    '警告：{name} 已以相同的触发语句被采纳，两者都匹配的消息会交给模型。',
  'Your file is kept as {file}.': '你的文件已保留为 {file}。',
  '{name} stays as it is, and this version is not offered again. To adopt it after all: {command}':
    '{name} 保持不变，这个版本不会再被建议。如果仍想采纳：{command}',
  'No runs yet.': '还没有运行。',
  'There are older runs: raise --limit.': '还有更早的运行：请调大 --limit。',
  'No runs are kept. Pruning has deleted {...runs}.': '没有保留的运行。清理已删除 {...runs}。',
  'Deleted{} {...runs}.': '已删除 {...runs}。',
  'Would delete{} {...runs}.': '将删除 {...runs}。',
  '"{text}" is not an input. Write -i key=value.': '“{text}”不是输入。请写成 -i key=value。',
  'To give the input "{name}" by name, put -i before it: {example}':
    '要按名称给出输入“{name}”，请在它前面加 -i：{example}',
  'Quote a value that has spaces, and repeat an option for each value.': '请给含空格的值加引号，并为每个值重复该选项。',
  '{run} is in doubt: a write of it may have taken effect, and this run repeats it.':
    '{run} 结果未知：它的一次写入可能已经生效，而这次运行会重复该写入。',
  'There are no offers. One is made after the third turn of a chore.': '没有建议。同一件事做到第三轮后会给出建议。',
  'To answer one: {program} offers ID --accept, --decline or --restore':
    '回答建议：{program} offers ID --accept、--decline 或 --restore',
  'This will not be offered again. To take that back: {command}': '不会再给出这条建议。要撤回：{command}',
  'Offer {id} is waiting again. To accept it: {command}': '建议 {id} 重新等待回答。要接受它：{command}',
  'The workflow {name} has passed its trial, and waits for you to adopt it.':
    '工作流 {name} 已通过试运行，等待你采纳。',
  '{name} could answer {phrase} with no model call.': '{name} 可以响应 {phrase}，无需调用模型。',
  'The agent has done one chore {#count} times ({requests}), for {...cost}.':
    '智能体已把同一件事做了 {#count} 次（{requests}），花费 {...cost}。',
  '{name} handed back, and the agent did the work ({requests}), for {...cost}.':
    '{name} 已交还，由智能体完成了工作（{requests}），花费 {...cost}。',
  '{name} now answers "{phrase}". It is in {file}.': '{name} 现在会响应“{phrase}”。它记录在 {file} 中。',
  '{#calls} {}model request{}s{} and {...tokens}': '{#calls} 次模型请求和 {...tokens}',
  '{#calls} {}model call{}s{} and {...tokens}': '{#calls} 次模型调用和 {...tokens}',
  'Read {...turns} from {...sessions}.': '已从 {...sessions}中读取 {...turns}。',
  'Left out: {...reasons}.': '未计入：{...reasons}。',
  'No chore was repeated. Have the agent do one at least twice.': '没有重复的事务。请让智能体把同一件事至少做两次。',
  'To have the model draft a workflow from the latest turn alone: {command}':
    '让模型仅根据最近一轮起草工作流：{command}',
  'The model can draft what the search declines, and the trial checks it: {command}':
    '搜索放弃的事务可以由模型起草，并经试运行检查：{command}',
  'Declined: {...reason}': '未学习：{...reason}',
  '{name}: wrote {file}': '{name}：已写入 {file}',
  '{name}: a new version of {file}': '{name}：{file} 的新版本',
  'Answers:': '响应：',
  'Arguments:': '参数：',
  'Changes:': '改动：',
  'Reproduces {#count} of {...turns}{}, which cost {...cost}{}:':
    '在 {...turns}中重现了 {#count} 轮，这些轮次花费了 {...cost}：',
  'It is adopted.': '已采纳。',
  'Read it, then let it answer chat: {command}': '阅读之后，让它响应聊天：{command}',
  'Until you adopt it, {name} stays as it is. Read the change, then: {command}':
    '在你采纳之前，{name} 保持不变。阅读改动之后：{command}',
  'No tasks yet. Draft one with: {command}': '还没有任务。起草一个：{command}',
}
