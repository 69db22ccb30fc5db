/** Why a ready-made or a learned workflow stopped. These texts are in its file. */
export const GUARDS = {
  'This branch has no commit yet.': '这个分支还没有提交。',
  'Every commit is pushed already, but there are changes that are not committed.':
    '所有提交都已推送，但还有改动没有提交。',
  'No checks were found in package.json, a justfile, a Makefile, Cargo.toml, go.mod or pyproject.toml.':
    '在 package.json、justfile、Makefile、Cargo.toml、go.mod 和 pyproject.toml 中都没有找到检查。',
  'Some changes are not committed. Commit or stash them first.': '有改动尚未提交。请先提交或暂存（stash）。',
  'This is a fork, so it is not clear which remote to sync with.': '这是一个分叉仓库，无法确定该与哪个远程同步。',
  'The remote has a main, but its default branch is {branch}, so it is not clear which is meant.':
    '远程有 main 分支，但它的默认分支是 {branch}，无法确定指的是哪一个。',
  'This repository rebases, and this branch is pushed already, so its next push would have to be forced.':
    '这个仓库使用变基，而此分支已经推送，下次推送将不得不强制进行。',
  'The repository has no remote, or has several and this branch follows none of them.':
    '仓库没有远程，或者有多个远程而此分支没有跟踪其中任何一个。',
  'The remote has no default branch.': '远程没有默认分支。',
  'Over 2000 files have changed. Some may need to be ignored.': '有超过 2000 个文件改动，其中一些可能应当忽略。',
  'The changes cancel each other out.': '这些改动相互抵消了。',
  'There are conflict markers in {files}.': '{files} 中有冲突标记。',
  "Nothing is staged, and the changes are not known to be this session's, so it is not clear which to commit.":
    '暂存区是空的，也无法确认这些改动来自本会话，因此不清楚该提交哪些。',
  'Some changes are not committed, so the pull request would lack them.': '有改动尚未提交，拉取请求会缺少它们。',
  'This is {branch} itself. A pull request needs a branch of its own.':
    '当前就在 {branch} 上。拉取请求需要单独的分支。',
  'This branch has no commit that {branch} lacks.': '这个分支没有 {branch} 所缺少的提交。',
  'There is no main, master or trunk, so it is not clear what counts as merged.':
    '没有 main、master 或 trunk 分支，无法判断哪些算已合并。',
  'An item that was dealt with is still there.': '已处理过的一项仍然存在。',
  'This was different in every recorded turn.': '这与记录的每一轮都不同。',
  'Other files have changed than those that the recorded turns committed.': '改动的文件与记录的轮次所提交的不同。',
  'The recorded turns were all on the branch {branch}.': '记录的轮次都在分支 {branch} 上。',
  '{file} is there already.': '{file} 已经存在。',
  'The file to create is there already.': '要创建的文件已经存在。',
  'Writing the file would change its line endings or its byte order mark.':
    '写入这个文件会改变它的换行符或字节顺序标记。',
  '{name} is used in more places than the recorded turns changed.': '{name} 出现的位置比记录的轮次改动过的更多。',
  'The text to change holds something that the edit would lose.': '要修改的文本中有些内容会因这次编辑而丢失。',
  'Only a part of the file to replace was read.': '要替换的文件只读取了一部分。',
  'The file to replace holds something that it did not in the recorded turns.':
    '要替换的文件含有记录的轮次中没有的内容。',
  'Nothing was found, which no recorded turn shows.': '什么也没有找到，而记录的轮次中没有这种情况。',
  'Two items would get the same write.': '有两项会得到相同的写入。',
  'A command printed something else than in the recorded turns.': '有一条命令的输出与记录的轮次不同。',
  'The recorded turns do not show whether to act in a case like this.': '从记录的轮次看不出这种情况下是否应当执行。',
  'The recorded turns do not show whether {value} was fixed or read.':
    '从记录的轮次看不出 {value} 是固定的还是读取的。',
  'The recorded turns do not show which of these items are meant.': '从记录的轮次看不出指的是其中哪些项。',
  'The result may be only the first page.': '结果可能只是第一页。',
  'A value holds punctuation that may need escaping here.': '有个值含有标点，在这里可能需要转义。',
  'A name has no letter or digit.': '有个名称不含任何字母或数字。',
  'It is also part of a longer name.': '它同时是一个更长名称的一部分。',
  'The list is empty.': '列表是空的。',
  'The result is only a part of all that there is.': '结果只是全部内容的一部分。',
  'A result has another shape than in the recorded turns.': '有个结果的结构与记录的轮次不同。',
  'Two ways to get a value agreed in the recorded turns, and differ now.':
    '两种取值方式在记录的轮次中一致，现在却不同。',
  'Two ways to get a value agreed in the recorded turns, and differ now.{} They read {sources}.':
    '两种取值方式在记录的轮次中一致，现在却不同。它们读取的是 {sources}。',
  'The text to change is not there exactly once.': '要修改的文本不是恰好出现一次。',
  'The text to change is not in exactly one line.': '要修改的文本不是恰好出现在一行中。',
  'The text to change is not there.': '要修改的文本不存在。',
  'The text to change is also a part of a longer one.': '要修改的文本同时是一段更长文本的一部分。',
  'The line to change has no comma at its end, so the lines around it may need changing too.':
    '要修改的行末尾没有逗号，它前后的行可能也需要修改。',
  'As a pattern, the text to change matches other lines.': '要修改的文本作为模式时还会匹配其他行。',
}
