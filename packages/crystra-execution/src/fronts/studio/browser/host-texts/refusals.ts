/** Why something that a person asked for was not done. */
export const REFUSALS = {
  'There is no workflow "{name}" here yet. A person can take the ready-made one: {command}':
    '这里还没有工作流“{name}”。可以采纳现成的：{command}',
  'There is no ready-made workflow "{name}".': '没有现成的工作流“{name}”。',
  'There is no offer "{id}" here. "crystra offers" lists them.': '这里没有建议“{id}”。“crystra offers”会列出所有建议。',
  '{run} has no step "{step}".': '{run} 没有步骤“{step}”。',
  '{run} is in doubt. "crystra status {same}" says how to go on.':
    '{run} 结果未知。“crystra status {same}”会说明如何继续。',
  '{run} waits for no answer: it is {status}.': '{run} 没有在等待回答：它的状态是 {status}。',
  '{run} waits at {steps}. Choose one with --step.': '{run} 在 {steps} 处等待。请用 --step 选择一个。',
  '{run} does not wait at "{step}".': '{run} 没有在“{step}”处等待。',
  '"{step}" is not failed or in doubt in {run}.': '“{step}”在 {run} 中既没有失败，也不是结果未知。',
  '{run} was pruned, so its inputs are gone. Give them again to "crystra run".':
    '{run} 已被清理，它的输入已不存在。请在“crystra run”中重新给出。',
  '{file} has changed since {run} began, and that run keeps the earlier version. To run it as it is now: {command}':
    '{file} 在 {run} 开始之后有改动，那次运行仍使用之前的版本。按现在的版本运行：{command}',
  'The workflow has changed since you were asked, so nothing ran. Choose Run again once more.':
    '询问你之后工作流有改动，因此没有运行。请再选择一次“再次运行”。',
  '{name} has changed since it was shown, so nothing was adopted. Read it again.':
    '{name} 在显示之后有改动，因此没有采纳。请重新阅读。',
  '{name} was changed while its new version was learned. Crystallize again.':
    '学习新版本期间 {name} 被改动了。请重新结晶。',
  '{name} or its drafts have changed since this page showed them. Read them again.':
    '{name} 或它的草稿在本页显示之后有改动。请重新阅读。',
  'That draft has been replaced, adopted or discarded. Read the file again.':
    '该草稿已被替换、采纳或丢弃。请重新读取文件。',
  'That draft is back in the editor, or has been discarded.': '该草稿已回到编辑器中，或已被丢弃。',
  'Cannot write the source: {error}. The drafts are kept.': '无法写入源文件：{error}。草稿已保留。',
  'A draft is at most {size}.': '草稿最大为 {size}。',
  'Open a session of this workspace first.': '请先打开这个工作区的一个会话。',
  'Read {name}, and then adopt it.': '请先阅读 {name}，再采纳它。',
  '"{phrase}" was not added to {name}. {...why}': '“{phrase}”没有添加到 {name}。{...why}',
  'A phrase that has been adopted since claims the same messages. "crystra list" shows the workflows.':
    '之后采纳的另一条触发语句会匹配同样的消息。“crystra list”会列出各工作流。',
  'The source {file} has changed since it was locked. Ask for a new export.':
    '源文件 {file} 在锁定之后有改动。请索取新的导出。',
  'It expired at {time}. Ask for a new export.': '它已于 {time} 过期。请索取新的导出。',
  "Only a person can {action}, and an agent's command is connected to DSH. Try again once it has ended.":
    '只有用户本人能执行此操作（{action}），而智能体的命令正连接着 DSH。请等它结束后重试。',
  'Once it is adopted, its commands reach these hosts without asking: {hosts}':
    '采纳之后，它的命令无需询问即可访问这些主机：{hosts}',
  'Before you adopt it:': '采纳之前请注意：',
  'Its end was never seen.': '没有看到它结束。',
  'It was stopped.': '它已被停止。',
  'DSH stopped before the run began.': '运行开始之前 DSH 就停止了。',
  'The sandbox ({mode}) denied it access to a file.': '沙箱（{mode}）拒绝了它对某个文件的访问。',
  'There is no file {path}.': '没有文件 {path}。',
  'The file is already there.': '文件已存在。',
}
