/** What is wrong with a workflow's or a task's file. */
export const FAULTS = {
  // The file.
  'The file is empty.': '文件是空的。',
  'The file is over {size}.': '文件超过了 {size}。',
  'The file is not UTF-8 text. Save it as UTF-8.': '文件不是 UTF-8 文本。请另存为 UTF-8。',
  'Cannot read it: {why}.': '无法读取：{why}。',
  '{file} has the same name. Keep one of them.': '{file} 与它同名。请只保留一个。',
  'The name "{name}" differs from the file\'s name, "{stem}". Change one of them.':
    '名称“{name}”与文件名“{stem}”不同。请修改其中之一。',

  // Its YAML.
  'Settle the conflict that is marked here.': '请解决此处标出的冲突。',
  'Invalid YAML: {why}': 'YAML 无效：{why}',
  'The file holds more than one YAML document. Remove the extra "---".': '文件含有多个 YAML 文档。请删除多余的“---”。',
  'YAML does not allow tabs for indentation. Use spaces.': 'YAML 不允许用制表符缩进。请使用空格。',
  'The file has a Markdown fence (```) around it. Remove that.': '文件被 Markdown 代码围栏（```）包住了。请删除它。',
  'This line has a no-break or wide space, which YAML takes for text. Retype its spaces.':
    '这一行含有不换行空格或全角空格，YAML 会把它当作文本。请重新输入这些空格。',
  'YAML reads *{name} as an alias, which has no anchor. If it is text, put it in quotes.':
    'YAML 把 *{name} 读作别名，但它没有锚点。如果是文本，请加上引号。',
  'YAML reads "{tag}" as a tag and drops it. Put the whole value in quotes.':
    'YAML 把“{tag}”读作标签并丢弃。请给整个值加上引号。',
  'YAML drops "{comment}" as a comment. Put the whole value in quotes.':
    'YAML 把“{comment}”当作注释丢弃。请给整个值加上引号。',
  'YAML reads {text} as the number {number}. Put it in quotes to keep it as written.':
    'YAML 把 {text} 读作数字 {number}。要保持原样，请加上引号。',
  'The key "{key}" appears twice.': '键“{key}”出现了两次。',

  // Its keys.
  '"{key}" {}is not a known key{}.': '“{key}”不是已知的键。',
  'Choose from: {choices}': '可选：{choices}',
  'A step needs one of: {keys}.': '步骤需要以下之一：{keys}。',
  'A step does one thing, but this has {keys}. Split it.': '一个步骤只做一件事，但这里有 {keys}。请拆开。',
  '"{key}" does nothing on a {kind} step. It belongs on: {kinds}.':
    '“{key}”对 {kind} 步骤不起作用。它适用于：{kinds}。',
  '"{key}" does nothing on a require step, which passes or ends the run.':
    '“{key}”对 require 步骤不起作用，该步骤要么通过，要么结束运行。',
  '"{key}" needs "{other}" beside it.': '“{key}”需要与“{other}”同用。',
  'To run another workflow, use a "workflow" step.': '要运行另一个工作流，请使用“workflow”步骤。',
  'An edit needs one of: {keys}.': '编辑需要以下之一：{keys}。',
  'An edit does one thing, but this has {one} and {other}. Split it.':
    '一项编辑只做一件事，但这里有 {one} 和 {other}。请拆开。',
  'The default does not fit. {...why}': '默认值不符合要求。{...why}',
  'Unknown JSON Schema key "{key}".': '未知的 JSON Schema 键“{key}”。',
  'A step of a plan is a "workflow" or a "gate". Move this one into a workflow.':
    '计划的步骤只能是“workflow”或“gate”。请把这一步移到工作流中。',
  'A task is run by a person, and answers no message.': '任务由用户运行，不响应消息。',

  // What it refers to.
  'The id "{id}" is used twice.': 'id“{id}”被使用了两次。',
  'No step "{id}" stands beside this one.': '同级步骤中没有“{id}”。',
  'Unknown name "{name}".': '未知的名称“{name}”。',
  'The result of "{step}" has no "{field}".': '“{step}”的结果中没有“{field}”。',
  'There is no workflow "{name}".': '没有名为“{name}”的工作流。',
  '"{name}" has no input "{key}".': '“{name}”没有输入“{key}”。',
  '"{name}" needs the input "{key}". Give it under "with".': '“{name}”需要输入“{key}”。请在“with”下给出。',
  'Workflows cannot call each other in a circle: {names}.': '工作流不能循环调用：{names}。',
  'Cannot read "{path}": {why}. The path starts at the workspace.': '无法读取“{path}”：{why}。路径相对于工作区。',
  'The role "{role}" is not bound.': '角色“{role}”尚未绑定。',

  // Its values, expressions and phrases.
  '{file}:{#line}:{#column}: {...fault}': '{file}:{#line}:{#column}: {...fault}',
  '"{key}" {}is missing{}.': '缺少“{key}”。',
  'If it is text, put it in quotes.': '如果它是文本，请加引号。',
  'The value {}{value} {}must be {}a duration such as 500ms, 30s, 5m, 2h or 1d{}.':
    '值 {value} 必须是时长，例如 500ms、30s、5m、2h 或 1d。',
  'The value {}{value} {}must be {}a name of letters, digits and "_" that does not start with a digit{}.':
    '值 {value} 必须是由字母、数字和“_”组成的名称，且不以数字开头。',
  'The value {}{value} {}must be {}a name of letters, digits, "-" and "_"{}.':
    '值 {value} 必须是由字母、数字、“-”和“_”组成的名称。',
  'YAML reads {{ … }} as a mapping. Write ${{ … }}.': 'YAML 把 {{ … }} 读作映射。请写成 ${{ … }}。',
  'These steps wait for each other: {steps}.': '这些步骤互相等待：{steps}。',
  'A step waits for those that it refers to and, without "needs", for the one above it.':
    '步骤会等待它引用的步骤；没有“needs”时，还会等待它上面的那一步。',
  'There is no {}step{} "{name}".': '没有步骤“{name}”。',
  'There is no {}input{} "{name}".': '没有输入“{name}”。',
  'There is no "{name}" here. A command reads a variable as "$NAME".': '这里没有“{name}”。命令用“$NAME”读取变量。',
  'errors.{name} is never set, because "{step}" is not optional.':
    'errors.{name} 永远不会有值，因为“{step}”不是 optional。',
  '"{key}" is an expression already. Remove the {marks} around it.': '“{key}”本身就是表达式。请去掉外面的 {marks}。',
  '"{expression}" must be true or false, but it is {kind}.': '“{expression}”必须是 true 或 false，但它是 {kind}。',
  '"foreach" takes a list, or one whole ${{ }} that gives a list.':
    '“foreach”需要一个列表，或一个得出列表的完整 ${{ }}。',
  '"${{" is never closed with "}}".': '“${{”没有用“}}”闭合。',
  'The expression is empty.': '表达式是空的。',
  'An input is required unless it has a default.': '没有默认值的输入都是必填的。',
  'The command is not valid bash: {fault}.': '命令不是有效的 bash：{fault}。',
  'A phrase needs at least one word outside its slots, or it would claim unrelated messages.':
    '触发语句在槽位之外至少要有一个词，否则会匹配无关的消息。',
  'The slot {slot} names no input.': '槽位 {slot} 没有对应的输入。',
  'The input "{name}" has two slots. Keep one.': '输入“{name}”有两个槽位。请只保留一个。',
  'The required input "{name}" has no slot. Add {slot}, or give it a default.':
    '必填输入“{name}”没有槽位。请添加 {slot}，或给它一个默认值。',
  'Nothing shows where {one} ends and {other} begins. Put a word or a mark between them.':
    '无法判断 {one} 在哪里结束、{other} 从哪里开始。请在两者之间加一个词或符号。',
}
