/** Why a step failed, and why a run waits or cannot go on. */
export const FAILURES = {
  'Step "{step}" failed: {...why}': '步骤“{step}”失败：{...why}',
  'Then step "{step}" failed: {...why}': '随后步骤“{step}”失败：{...why}',
  'The command {}exited with code {code}{}.{output}': '命令以退出码 {code} 结束。{output}',
  'The command {}was ended by {signal}{}.{output}': '命令被 {signal} 终止。{output}',
  'Timed out after {time}.': '超过 {time} 仍未结束，已超时。',
  'Expected {condition}, which is false.': '预期 {condition} 成立，但它不成立。',
  'Nobody answered in time.': '没有人及时回答。',
  'Rejected by {by}.': '已被 {by} 拒绝。',
  'Rejected by {by}: {comment}': '已被 {by} 拒绝：{comment}',
  'The budget of {amount} is spent.': '预算（{amount}）已用完。',
  'The time budget of {time} is spent.': '时间预算（{time}）已用完。',
  '"{condition}" is still false after {rounds}.': '循环已达上限（{rounds}），“{condition}”仍不成立。',
  'The folder "{folder}" does not exist.': '文件夹“{folder}”不存在。',
  'The command printed more than {size}. Write that to a file instead.': '命令的输出超过了 {size}。请改为写入文件。',
  'The model call failed: {error}': '模型调用失败：{error}',
  'The model stopped early ({reason}).': '模型提前停止（{reason}）。',
  'The model gave no answer that fits "output" in {tries} tries. {fault}':
    '模型尝试了 {tries} 次，都没有给出符合“output”的回答。{fault}',
  'This profile has no model. Give the agent step a "role".': '这个配置档没有模型。请为智能体步骤指定“role”。',
  'This profile has no tool "{tool}".': '这个配置档没有工具“{tool}”。',
  'Step "{step}": this profile has no tool "{tool}".': '步骤“{step}”：这个配置档没有工具“{tool}”。',
  'The agent\'s call to "{tool}" was not approved: {...reason}': '智能体对“{tool}”的调用未获批准：{...reason}',
  'The workflow would commit or push a new file or line that looks secret: {files}. The command was not run. Take the secret out, or add a new file to .gitignore. If it does belong in git, a person has to commit and push it once.':
    '工作流将要提交或推送疑似机密的新文件或新行：{files}。命令没有运行。请移除机密，或把新文件加入 .gitignore。如果它确实应当进入 git，需要由人亲自提交并推送一次。',
  'Queued behind {run} for the lock "{lock}".': '正在排队等待锁“{lock}”，前面是 {run}。',
  'Waiting for a command of the earlier attempt that is still running (process {ids}). End it to go on sooner.':
    '正在等待上一次尝试中仍在运行的命令（进程 {ids}）。结束它即可更快继续。',
  'The resource {path} has changed since the run began. Restore it and resume, or start a new run.':
    '资源 {path} 在运行开始后有改动。请还原它再继续，或者开始新的运行。',
  'Set {names} in the environment: the workflow\'s "secrets" need it.':
    '请在环境中设置 {names}：工作流的“secrets”需要它。',
  'Put back: {files}.': '已还原：{files}。',
  'The discarded versions are in {folder}.': '被丢弃的版本保存在 {folder}。',
  'Not put back: {files} ({...reason}).': '未还原：{files}（{...reason}）。',
  'What it did in git stands: {refs}.': '它在 git 中所做的操作仍然有效：{refs}。',
  'something else changed it while the run was under way': '运行期间有别的程序改动了它',
  'it belongs to the commit that is now checked out': '它属于当前检出的提交',
  'it is older than the run, and may be the only copy': '它早于这次运行，而且可能是唯一的副本',
  "it changed after the run's process had died": '运行的进程结束后它又有改动',
  'git has stopped at a conflict': 'git 因冲突而停下',
  '{run} has already ended: it is {status}.': '{run} 已经结束，状态为 {status}。',
  '{run} was pruned, so its steps and results are gone. Its status was "{status}".':
    '{run} 已被清理，步骤和结果都已不存在。它当时的状态是“{status}”。',
  'There is no run "{run}". "crystra runs" lists them. It may be an old one that was pruned.':
    '没有运行“{run}”。可用“crystra runs”查看列表。它可能是已被清理的旧运行。',
  'There is no run "{run}". "crystra runs" lists them.': '没有运行“{run}”。可用“crystra runs”查看列表。',
  '{run} was just resumed by another process.': '{run} 刚刚被另一个进程继续了。',
  '{run} is running in another process.': '{run} 正在另一个进程中运行。',
  '{run} has gone on since you saw it, so nothing was done. Look at it again.':
    '在你查看之后 {run} 又有了进展，所以没有执行任何操作。请重新查看。',
  '{run} cannot be resumed: it is atomic, and its changes were put back.':
    '{run} 无法继续：它是原子运行，改动已被还原。',
  '{run} cannot be resumed: it is {status}.': '{run} 无法继续，它的状态为 {status}。',
  'It would fail the same way, or its "finally" steps have run.':
    '它会以同样的方式失败，或者它的“finally”步骤已经执行。',
  'To start a new run with the same inputs: crystra rerun {run}': '如需用相同的输入重新运行：crystra rerun {run}',
  '"{step}" has to wait for "{first}", which is in doubt. Retry or skip that as well.':
    '“{step}”必须等待结果未知的“{first}”。请一并重试或跳过它。',
  'Cannot retry {steps}: {...objection}': '无法重试 {steps}：{...objection}',
  'that would repeat the write "{step}". A step counts as a write unless its "effect" says otherwise.':
    '那样会重复写入步骤“{step}”。除非“effect”另有说明，步骤都视为写入。',
  'that would repeat the write "{step}", which may have taken effect. Retry or skip that step as well.':
    '那样会重复可能已经生效的写入步骤“{step}”。请一并重试或跳过该步骤。',
  'The folder of {run}, {folder}, is gone.': '{run} 的文件夹 {folder} 已不存在。',
  'If it was moved, run this in its new place: crystra relocate {folder}':
    '如果它被移动了，请在新位置运行：crystra relocate {folder}',
  '{name} has changed since this page showed it. Read it again.': '本页显示之后，{name} 又有了改动。请重新阅读。',
  'DSH has no such workspace. Choose another.': 'DSH 中没有这个工作区。请另选一个。',
  'There is a workflow "{name}" already. Open it from the list of workflows.':
    '已经有工作流“{name}”。请从工作流列表中打开它。',
}
