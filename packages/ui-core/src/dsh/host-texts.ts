// The Chinese for the lines that any of our slash commands can show.

export const LINES = {
  '"{verb}" is not one of these:': '“{verb}”不是以下命令之一：',
  'A quote is never closed.': '有引号没有闭合。',
  '--{name} takes no value.': '--{name} 不接受值。',
  '--{name} needs a value.': '--{name} 需要一个值。',
  '--{name} takes one value. Give it once.': '--{name} 只接受一个值，请只写一次。',
  'There is no option {option}. If it is a part of the text before it, write: {cure}':
    '没有选项 {option}。如果它是前面文本的一部分，请写成：{cure}',
  'There is no option {option}. Put it in quotes if it is text. The options: {known}':
    '没有选项 {option}。如果它是文本，请加引号。可用选项：{known}',
  'There is no option {option}. Put it in quotes if it is text.': '没有选项 {option}。如果它是文本，请加引号。',
  'It is not clear where --{name} ends in: {words}': '无法确定 --{name} 的值到哪里结束：{words}',
  'Put the other words before the options, quote a value that has spaces, and repeat the option for each value.':
    '请把其他文字写在选项之前，给含空格的值加引号，并为每个值重复该选项。',
  'Put the other words before the options, and quote a value that has spaces.':
    '请把其他文字写在选项之前，并给含空格的值加引号。',
  'The second --{name} may be a part of the first command. Put each command in quotes.':
    '第二个 --{name} 可能是前一条命令的一部分。请给每条命令加引号。',
  '"{word}" is one word too many. Quote a text that has spaces.': '多出了“{word}”。含空格的文本请加引号。',
  '{...what} must be one of {choices}.': '{...what}必须是以下之一：{choices}。',
  "Only a person can {action}, not an agent's shell.": '只有用户本人能执行此操作（{action}），智能体的 shell 不能。',
  "Only a person can {action}, and an agent's command is connected to DSH. Try again once it has ended.":
    '只有用户本人能执行此操作（{action}），而智能体的命令正连接着 DSH。请等它结束后重试。',
}
