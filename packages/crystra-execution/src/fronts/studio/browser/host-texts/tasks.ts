export const TASKS = {
  'Waits for the lock "{lock}", behind {run}.': '等待锁“{lock}”，排在 {run} 之后。',
  'Waits for an answer at the gate "{step}".': '等待关卡“{step}”的答复。',
  'Waits for your approval of "{step}".': '等待你批准“{step}”。',
  'Waits for you to confirm its inputs.': '等待你确认它的输入。',
  'Waits for you to retry or skip "{step}", a write in doubt.': '等待你重试或跳过“{step}”：这次写入是否生效还不确定。',
  'Waits for the earlier Wave "{id}".': '等待前面的批次“{id}”。',
  'Waits for the gate "{id}", which has not asked yet.': '等待关卡“{id}”，它还没有提问。',
  'Waits for you to resume the run, which was interrupted.': '运行已中断，等待你继续它。',
  'The run ended before this Wave began.': '此批次开始之前，运行就已结束。',
  '{name}, goal {goal}, plan {plan}': '{name}，目标 {goal}，计划 {plan}',
  'Model calls': '模型调用',
  'Tokens in / out': '输入 / 输出 Token',
  Evidence: '依据',
  'the agent': '智能体',
  'This revision has no plan.': '此修订没有计划。',
  'This revision has not been run.': '此修订还没有运行过。',
  'This revision was run on {day} as {id}, whose status was "{status}". Its steps and results have been pruned.':
    '此修订曾于 {day} 运行（{id}），状态为“{status}”。它的步骤和结果已被清理。',
  'Step "{id}" was cut short and may have taken effect.': '步骤“{id}”被中途打断，可能已经生效。',
  'An export leaves out the recorded turns.': '导出不包含已记录的轮次。',
  '{id}, another run of this task, has not finished, so nothing was started. Look at that first.':
    '此任务的另一次运行 {id} 还没有结束，因此没有启动新的运行。请先查看它。',
  'There is already a task "{name}", so nothing was saved. Choose another name, or open that task and revise it.':
    '已经有名为“{name}”的任务，因此没有保存。请换一个名称，或打开那个任务进行修订。',
  '{name} has a newer revision, {revision}, so nothing was saved. Merge it first.':
    '{name} 已有更新的修订 {revision}，因此没有保存。请先合并它。',
  '{id}, a run of this revision, is in doubt: its write may have taken effect. Retry, skip or cancel that first. See: crystra status {run}':
    '此修订的运行 {id} 结果存疑：它的写入可能已经生效。请先重试、跳过或取消它。查看：crystra status {run}',
}
