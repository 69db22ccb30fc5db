export const HEADINGS = {
  time: '时间',
  state: '状态',
  'not covered': '未覆盖',
  changed: '改动',
  tool: '工具',
  action: '操作',
  decision: '决定',
  result: '结果',
  ms: '毫秒',
  bytes: '字节',
  detail: '详情',
  template: '模板',
  runs: '运行方式',
  plan: '计划',
}

/** What the kit's slash commands print. */
export const COMMANDS = {
  'Sandbox: {...state}': '沙箱：{...state}',
  'The system can confine commands.': '本系统可以限制命令。',
  undone: '已撤销',
  kept: '已保留',
  'No turn has changed files.': '没有哪一轮改动过文件。',
  "Nothing to {}undo{} in this session. --workspace looks at all of this workspace's sessions{}.":
    '本会话中没有可撤销的内容。--workspace 会查看这个工作区的所有会话。',
  "Nothing to {}redo{} in this session. --workspace looks at all of this workspace's sessions{}.":
    '本会话中没有可重做的内容。--workspace 会查看这个工作区的所有会话。',
  'Nothing to {}undo{}.': '没有可撤销的内容。',
  'Nothing to {}redo{}.': '没有可重做的内容。',
  'Nothing was changed.': '没有做任何改动。',
  'Undid the turn of {time}. --redo takes this back.': '已撤销 {time} 的那一轮。--redo 可以收回这次撤销。',
  'Took back the last undo.': '已收回上一次撤销。',
  'Restored{}: {files}': '已恢复：{files}',
  'Removed{}: {files}': '已删除：{files}',
  'Left as edited{}: {files}': '保持编辑后的样子：{files}',
  'Left as possible only copies{}: {files}': '可能是唯一副本，已保留：{files}',
  'Not covered:': '未覆盖：',
  'Of those, these changed while a program ran, so one may be a save of your own{}: {files}':
    '其中这些文件是在程序运行期间改动的，可能有你自己保存的内容：{files}',
  'Left alone, since something else seems to have changed them while a command ran ({how}){}: {files}':
    '命令运行期间似乎有别的程序改动了这些文件，因此没有处理（{how}）：{files}',
  'What this replaced or removed is kept in {folder}': '被替换或删除的内容保留在 {folder}',
  "Copies there of the agent's own work go when undo needs the room. The others go after retention.undoneDays, which is 90 by default.":
    '其中智能体自己产生的副本会在撤销需要空间时清除，其余的在 retention.undoneDays（默认 90）天后清除。',
  'These were edited since: {files}. --keep-edits leaves them and does the rest.':
    '这些文件之后被编辑过：{files}。--keep-edits 会保留它们并撤销其余内容。',
  'These may be the only copies of files that cannot be restored: {files}. --keep-copies leaves them, and --force undoes them too.':
    '这些可能是无法恢复的文件的唯一副本：{files}。--keep-copies 会保留它们，--force 会连它们一起撤销。',
  'Git is still on {branch}, with the files of {other}.': 'Git 仍在 {branch} 上，但文件是 {other} 的。',
  '"{text}" is not a date such as 2026-01-31 or 2026-01-31T09:30.':
    '“{text}”不是 2026-01-31 或 2026-01-31T09:30 这样的日期。',
  'The chain of {count} rows is intact. Row {row} has the hash {hash}':
    '共 {count} 行的哈希链完好。第 {row} 行的哈希是 {hash}',
  "The audit's chain is broken: {fault}. Something other than Crystra has changed {file}. Keep a copy of it, and compare it with a backup.":
    '审计的哈希链已断裂：{fault}。Crystra 之外的程序改动了 {file}。请保留它的副本，并与备份比较。',
  'Wrote {file}.': '已写入 {file}。',
  'No row matches.': '没有匹配的记录。',
  'No tool calls.': '没有工具调用。',
  'No template is registered.': '没有已注册的模板。',
  'once for each key': '每个键一次',
  'every time': '每次',
}
