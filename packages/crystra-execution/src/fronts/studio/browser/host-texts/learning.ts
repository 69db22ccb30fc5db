/** A person's own message may begin as these do, with "ran" or "changed", so they are known only inside a sentence. */
const DEEDS = {
  'ran {call}': '运行了 {call}',
  'called {call}': '调用了 {call}',
  'changed {file}': '修改了 {file}',
  'left other content in {file}': '在 {file} 中留下了不同的内容',
  '{other}': '{other}',
}

const ABOUT_A_DEED = {
  'The agent {deed} more often in some turns than in others, and nothing that it read lists what to do that for. Have it list the items first, and then act on each.':
    '智能体{deed}，但各轮次数不同，它读到的内容也没有列出处理对象。请让它先列出各项，再逐项处理。',
  'The agent {deed} when you asked "{request}"{...but}, and nothing that it read tells when to. Have it do the chore again, in the way that you want repeated.':
    '你要求“{request}”时，智能体{deed}{...but}，而它读到的内容没有说明何时该这样做。请让它按你希望重复的方式再做一次。',
  'Unlike the turn, the workflow {deed}.': '与该轮不同，工作流{deed}。',
  'Unlike the workflow, the turn {deed}.': '与工作流不同，该轮{deed}。',
}

const WITH_EACH_DEED = Object.entries(ABOUT_A_DEED).flatMap(([english, chinese]) =>
  Object.entries(DEEDS).map(
    ([deed, said]) => [english.replace('{deed}', `{}${deed}{}`), chinese.replace('{deed}', said)] as const,
  ),
)

/** Why a chore was not learned, and what its trial does not show. */
export const LEARNING = {
  ...Object.fromEntries(WITH_EACH_DEED),
  'There is no turn to learn from. Have the agent do the chore first.':
    '没有可供学习的轮次。请先让智能体做一次这件杂活。',
  'The sessions with those turns are gone, or cannot be read. Have the agent do the chore again.':
    '这些轮次所在的会话已不存在或无法读取。请让智能体再做一次。',
  'No chore was repeated, so the model is shown the latest turn alone.': '没有重复的杂活，所以只把最近一轮交给模型。',
  'The model was not asked again about a chore whose turns have not changed. To ask it anew: crystra crystallize --with-model --again':
    '轮次没有变化的杂活没有再交给模型。要重新询问：crystra crystallize --with-model --again',
  'Could not read {file}: {cause}.': '无法读取 {file}：{cause}。',
  'The agent has done this chore only once, and it takes two turns to tell what varies. Have it do the chore again with other values.':
    '智能体只做过一次这件杂活，而要两轮才能看出哪些会变。请让它用别的值再做一次。',
  'The agent used a secret, which must not be written to a workflow file. Put the secret in an environment variable, and have the agent do the chore twice with that.':
    '智能体用到了机密，而机密不能写入工作流文件。请把它放进环境变量，再让智能体用它做两次。',
  "The agent's calls do not make a valid, safe workflow. {problem} Write this workflow yourself, or have the agent do the chore with plainer commands.":
    '智能体的调用构不成有效且安全的工作流。{problem} 请自己编写，或让智能体用更简单的命令来做。',
  'A workflow was found, but it does not do what the agent did when you asked "{request}".':
    '找到了一个工作流，但它与你要求“{request}”时智能体所做的不同。',
  'Have the agent do the chore again, in the way that you want repeated.': '请让智能体按你希望重复的方式再做一次。',
  'Your request has a condition that held every time, so no turn shows what to do when it does not. Ask once when it does not hold.':
    '你的请求带有一个每次都成立的条件，看不出它不成立时该怎么做。请在它不成立时再要求一次。',
  'Your request varies ({words}), but nothing that the agent did follows from those words, so a workflow would ignore them. Leave them out if they do not matter, and ask again.':
    '你的请求有变化（{words}），但智能体的做法与这些词无关，工作流会忽略它们。如果它们不重要，请去掉后再要求一次。',
  'What the request points at, with a word such as "it", depends on the conversation. Name the thing in the request, and ask again.':
    '请求中“它”之类的词所指的对象取决于对话。请在请求中写明对象，再要求一次。',
  'None of your requests names all the values that the agent used. Ask again, with every value in one message.':
    '你的请求都没有写全智能体用到的值。请在一条消息里写全，再要求一次。',
  ', but not when you asked "{request}"': '，但你要求“{request}”时却没有',
  'Neither your request nor anything that the agent read tells {...subject}.':
    '从你的请求和智能体读到的内容中都无法得知{...subject}。',
  'which command to run': '该运行哪条命令',
  'where in {file} to edit': '该修改 {file} 的哪一处',
  'what to write in {file}': '该在 {file} 中写什么',
  'the "{argument}" for {call}': '调用 {call} 时的“{argument}”',
  'It was "{one}{}" in one turn and "{}{other}"{} in another{}.': '它在一轮中是“{one}”，在另一轮中是“{other}”。',
  'Name every value in the request, and have the agent use the same commands each time.':
    '请在请求中写明每个值，并让智能体每次使用相同的命令。',
  'If a rule such as alphabetical order decides the place, write the workflow with a "change" step.':
    '如果位置由字母顺序之类的规则决定，请用“change”步骤编写工作流。',
  'Say it in the request, or have the agent look it up first.': '请在请求中说明，或让智能体先去查找。',
  'The file that {program} writes is known only once the shell runs, so a workflow could overwrite one of yours. Have the agent do the chore with the path written out.':
    '{program} 写入的文件要到 shell 运行时才能确定，工作流可能覆盖你的文件。请让智能体写明路径再做一次。',
  'The agent replaced {file} without reading all of it each time, so a workflow could lose what it holds. Have the agent read the whole file first, or edit it in place.':
    '智能体替换 {file} 前并非每次都完整读取，工作流可能丢失其中的内容。请让它先读完整个文件，或就地编辑。',
  'The agent changed nothing, and its answers hold its own words or judgment, which a workflow cannot check. Ask for the value alone, in one fixed sentence.':
    '智能体没有做任何改动，回答中含有它自己的措辞或判断，工作流无法核对。请只要求它用一句固定的话给出那个值。',
  'The workflow would hold a secret from its turns. Write it by hand, and name the variable under "secrets".':
    '工作流会含有这些轮次中的机密。请手动编写，并在“secrets”下写明变量名。',
  'This chore has the workflow {name}, which is not valid now. Correct its file, or delete it to learn the chore afresh.':
    '这件杂活已有工作流 {name}，但它目前无效。请修正它的文件，或删除后重新学习。',
  'The model could not be asked. {error}': '无法询问模型。{error}',
  'The model found that this chore needs judgment each time.': '模型认为这件杂活每次都需要判断。',
  'No draft passed in {rounds}.': '起草已达上限（{rounds}），没有草稿通过。',
  'Each draft failed on the turn that was kept from the model.': '每份草稿都在未给模型看的那一轮上失败了。',
  'The answer held no workflow, which a model must hand in by calling structured_output.':
    '回答中没有工作流；模型必须调用 structured_output 来提交。',
  '{name} stays as it is, with no new version that does both its turns and the new ones.':
    '{name} 保持不变：没有一个新版本能同时完成原有的轮次和新的轮次。',
  'No version that was tried does "{request}".': '试过的版本都不能完成“{request}”。',
  'The agent changed nothing after "{request}" was handed back, so there is no work to learn.':
    '“{request}”被交还后，智能体没有做任何改动，所以没有可学的工作。',
  'Only one turn, “{request}”, was handed back with “{...detail}”, and that turn is not enough.':
    '只有“{request}”这一轮因“{...detail}”被交还，而这一轮还不够。',
  'Have the agent do such a case again.': '请让智能体再处理一次这类情况。',
  'Have the agent do such a case again, with other values.': '请让智能体用别的值再处理一次这类情况。',
  'The trial says: {...detail}': '试跑的结果是：{...detail}',
  'A version that was tried does not reproduce "{request}"{}, which the old version does{}.':
    '试过的一个版本没有重现“{request}”，而旧版本可以。',
  'A version that was tried does not reproduce "{request}"{}.': '试过的一个版本没有重现“{request}”。',
  'A version that was tried has other inputs, so it cannot keep the phrase "{phrase}".':
    '试过的一个版本输入不同，所以无法保留触发语句“{phrase}”。',
  'A version that was tried does not fit the old one.': '试过的一个版本与旧版本不相容。',
  'The branch for a case like “{request}” rests on one turn: no other shows what the agent does with other values.':
    '处理“{request}”这类情况的分支只依据一轮：看不出智能体遇到别的值会怎么做。',
  'Its wording holds a value or a further instruction, or has also meant other work, so it is no phrase.':
    '这句话含有具体的值或额外的指示，或者也曾表示别的工作，所以不作为触发语句。',
  'It no longer has this check of the old version: “{...check}”': '它不再有旧版本的这项检查：“{...check}”',
  'It has another condition for this check of the old version: “{...check}”':
    '它改变了旧版本这项检查的条件：“{...check}”',
  'It is wrong on {count} of its recorded turns.': '它在记录的轮次中有 {count} 轮出错。',
  'It reproduces no turn that has a snapshot, so little shows that it is right.':
    '它没有重现任何带快照的轮次，难以证明它是正确的。',
  'It is untried until a recorded turn confirms it: no turn that it reproduces has a snapshot.':
    '在有记录的轮次证实之前，它算作未试跑：它重现的轮次都没有快照。',
  'Earlier commits stood in for the workspace.': '试跑时用较早的提交代替了工作区。',
  'It has not been run on any files.': '它还没有在任何文件上运行过。',
  'It rests on one turn, which proves little: nothing shows what it does with other values.':
    '它只依据一轮，说服力有限：看不出它遇到别的值会怎么做。',
  'The model saw both turns, so no turn shows what it does with values that are new to it.':
    '两轮都给模型看过，所以看不出它遇到新的值会怎么做。',
  'It has been edited since its trial. Try it again: crystra replay {name}':
    '试跑之后它被修改过。请重新试跑：crystra replay {name}',
  '"{call}" cannot run in a trial, so it was matched with the recorded call.':
    '“{call}”无法在试跑中运行，所以只与记录的调用做了比对。',
  'It was tried without confinement, so its calls to the outside and its changes to ignored files were not compared.':
    '试跑没有隔离，所以没有比较它对外部的调用和对被忽略文件的改动。',
  'No model was asked for its "agent" step: any text was taken for the answer.':
    '它的“agent”步骤没有询问模型：任何文本都被当作回答。',
  'It would write what the turn did not: {call}': '它会执行该轮没有的写入：{call}',
  'It would leave out {call}': '它会漏掉 {call}',
  'The request does not match.': '请求与触发语句不匹配。',
  'It waits for a person.': '它在等待人来回答。',
  'It needs a model.': '它需要模型。',
  'The trial was stopped.': '试跑已被停止。',
}
