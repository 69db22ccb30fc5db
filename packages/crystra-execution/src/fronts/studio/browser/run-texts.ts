import { defineTexts } from '@crystra/ui-core'

const CHINESE = {
  'Go back': '返回',
  'Yes, skip it': '确定，跳过',
  'Yes, run it again': '确定，再次执行',
  'Yes, reject it': '确定，拒绝',
  'Yes, end it for good': '确定，永久结束',
  'Yes, start a new run': '确定，开始新的运行',
  'Cancel the run': '取消运行',
  '{step} will not run again, and later steps get no result from it.': '{step} 不会再执行，后续步骤也得不到它的结果。',
  'The run goes on with {steps}.': '运行将从 {steps} 继续。',
  'The run then ends as succeeded, and {step} can no longer be retried.': '随后运行以成功结束，{step} 无法再重试。',
  'The run then fails again, and can still be resumed.': '随后运行会再次失败，但仍可继续。',
  'The run then ends for good, and cannot be resumed.': '随后运行将永久结束，无法再继续。',
  'The run ends for good, and cannot be resumed.': '运行将永久结束，无法再继续。',
  'The steps that are under way are stopped.': '正在执行的步骤会被停止。',
  'Its "finally" steps still run.': '它的“finally”步骤仍会执行。',
  'The files that it changed are put back.': '它改动过的文件会被还原。',
  'What its steps have done so far stays done.': '各步骤已经做过的事不会撤销。',
  '{steps} runs again. The first try may have taken effect, so the write could happen twice.':
    '{steps} 将再次执行。第一次尝试可能已经生效，因此这次写入可能发生两次。',
  'Run again': '再次运行',
  'This task has not finished: {runs}. That stays as it is beside the new run.':
    '此任务还有未结束的运行：{runs}。它会保持原样，与新的运行并存。',
  'A new run starts from the first Wave, and does its work again.': '新的运行会从第一个批次开始，把工作再做一遍。',
  'Open the workflow': '打开工作流',
  'Open the task': '打开任务',
  'A new run starts from the first step with the same inputs, so it repeats what this run wrote.':
    '新的运行会以相同的输入从第一步开始，因此会重复本次运行做过的写入。',
  'The workflow has changed since this run. The new run uses it as it is now.':
    '工作流在本次运行之后有改动。新的运行使用它现在的版本。',
  'It no longer has these inputs, so they are left out: {names}': '它已不再有这些输入，因此会略去：{names}',
  'This run began with --no-host. The new one runs under DSH, with its sandbox and rules.':
    '本次运行以 --no-host 开始。新的运行在 DSH 下执行，受其沙箱和规则约束。',
  'This run is not over, and stays as it is beside the new one.': '本次运行尚未结束，会与新的运行同时保留。',
  'A write of this run is in doubt, and may have taken effect.': '本次运行有一次写入结果未知，可能已经生效。',
  'It cannot be resumed while its folder is gone. In the new place, run: crystra relocate OLD-FOLDER':
    '它的文件夹已不存在，因此无法继续。请在新位置运行：crystra relocate OLD-FOLDER',
  'It cannot be resumed: it is atomic, and its changes were put back.': '它无法继续：它是原子运行，改动已被还原。',
  'It cannot be resumed: its "finally" steps have had their turn.': '它无法继续：它的“finally”步骤已经处理完毕。',
  'It cannot be resumed: with the results that it has, it would stop in the same way.':
    '它无法继续：依据已有的结果，它会以同样的方式停止。',
  'It cannot be resumed: the agent was given the rest of the work.': '它无法继续：其余工作已交给智能体。',
  'It cannot be resumed: it was cancelled.': '它无法继续：它已被取消。',
  'Held up by a lock': '被锁阻挡',
  'It waits for the lock "{lock}", behind {workflow} ({run}).': '它在等待锁“{lock}”，排在 {workflow}（{run}）之后。',
  'That run waits for a person.': '那次运行正在等人处理。',
  'The lock "{lock}" is free.': '锁“{lock}”已空闲。',
  'This run goes on by itself when its turn comes.': '轮到本次运行时，它会自动继续。',
  'This run began with --no-host, so DSH leaves it alone. To go on: crystra resume {run} --no-host':
    '本次运行以 --no-host 开始，DSH 不会接手。要继续请运行：crystra resume {run} --no-host',
  'This run could not go on by itself:': '本次运行未能自动继续：',
  'This run goes on only when you resume it.': '本次运行只有在你手动继续时才会执行。',
  'Open that run': '打开那次运行',
  'Rejected by {by}, {time}': '{by} 于 {time} 拒绝',
  'Approved by {by}, {time}': '{by} 于 {time} 批准',
  Item: '项目',
}

export type RunText = keyof typeof CHINESE

export const [useRunText] = defineTexts(CHINESE)
