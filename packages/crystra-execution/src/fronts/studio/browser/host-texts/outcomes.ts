const STATUSES = {
  running: '运行中',
  waiting: '等待中',
  'in-doubt': '结果未知',
  interrupted: '已中断',
  succeeded: '成功',
  failed: '失败',
  'handed-back': '已交还',
  stopped: '已停止',
  cancelled: '已取消',
  skipped: '已跳过',
  pending: '未开始',
  rejected: '已拒绝',
  'not met': '条件不符',
  'passed over': '已略过',
  adopted: '已采纳',
  'not adopted': '未采纳',
  changed: '已改动',
  draft: '草稿',
  confirmed: '已确认',
  invalid: '无效',
  declined: '已拒绝',
}

const COUNTED = {
  'model call': '次模型调用',
  'model request': '次模型请求',
  token: '个 token',
  turn: '轮',
  session: '个会话',
  run: '次运行',
  workflow: '个工作流',
  problem: '个问题',
  input: '个输入',
  value: '个值',
}

/** How a run stands, and what to do next. Some are single words, so they are looked for only in a result or a reply. */
export const OUTCOMES = {
  '{workflow} {...status} · {...spent} · {run}': '{workflow} {...status} · {...spent} · {run}',
  '{#calls} {}model call{}, {...tokens}': '{#calls} 次模型调用，{...tokens}',
  '{#calls} {}model call{}s{}, {...tokens}': '{#calls} 次模型调用，{...tokens}',
  '{workflow} succeeded.': '{workflow} 已成功。',
  'Step "{step}" {}is in doubt{}: {...prompt}': '步骤“{step}”的结果未知：{...prompt}',
  'Step "{step}" {}waits for you{}: {prompt}': '步骤“{step}”在等你回答：{prompt}',
  'Answer with: {command}': '回答方式：{command}',
  'or: {command}': '或：{command}',
  'All the output: {command}': '全部输出：{command}',
  'All of it: {command}': '完整内容：{command}',
  'To go on from there: {command}': '从中断处继续：{command}',
  'The lock "{lock}" is held by {run}.': '锁“{lock}”被 {run} 占用。',
  'Once the lock is free, this run goes on by itself.': '锁释放后，这次运行会自动继续。',
  'Once the lock is free, this run goes on by itself in DSH web. If that is not running: {command}':
    '锁释放后，这次运行会在 DSH web 中自动继续。如果它没有在运行：{command}',
  'Once that has ended: {command}': '等它结束后：{command}',
  'Going on runs "{step}" again, unless you --skip it. Its first try may have taken effect.':
    '继续会再次运行“{step}”，除非用 --skip 跳过它。它的第一次尝试可能已经生效。',
  'Step "{step}" was cut short and may have taken effect. Check before you run it again.':
    '步骤“{step}”被中途打断，可能已经生效。再次运行前请先检查。',
  'That rests on what {steps} gave.': '这取决于 {steps} 的结果。',
  'If that is safe to run again{}: {command}': '如果再次运行是安全的：{command}',
  'To read again and go on{}: {command}': '重新读取并继续：{command}',
  'approved{} by {by} at {at}': '{by} 于 {at} 批准',
  'rejected{} by {by} at {at}': '{by} 于 {at} 拒绝',
  ...STATUSES,
  ...Object.fromEntries(
    Object.entries(STATUSES).map(([status, chinese]) => [
      `{workflow} is {}${status}{}.`,
      `{workflow} 的状态：${chinese}。`,
    ]),
  ),
  ...Object.fromEntries(
    Object.entries(COUNTED).flatMap(([noun, chinese]) =>
      [noun, `${noun}{}s`].map((word) => [`{#count} {}${word}`, `{#count} ${chinese}`]),
    ),
  ),
}
