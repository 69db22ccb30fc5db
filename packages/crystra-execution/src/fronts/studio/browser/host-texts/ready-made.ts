/** What each ready-made workflow does. */
export const READY_MADE = {
  "Commits your changes, with a message in the repository's style.": '提交你的改动，提交信息沿用仓库的风格。',
  "Pushes this branch's commits. It never forces.": '推送当前分支的提交，从不强制推送。',
  "Commits your changes, with a message in the repository's style, and pushes the branch.":
    '提交你的改动，提交信息沿用仓库的风格，然后推送分支。',
  'Commits your changes on a new branch, and names the branch unless you do.':
    '在新分支上提交你的改动；你没有给出分支名时，由它来命名。',
  'Pushes this branch and opens a pull request for it, through gh.': '推送当前分支，并通过 gh 为它创建拉取请求。',
  "Brings the remote's default branch into this one, by a rebase or a merge. It pushes nothing.":
    '通过变基或合并，把远程默认分支同步到当前分支，不推送任何内容。',
  "Deletes the local branches that are merged into the default branch. The remote's branches stay.":
    '删除已合并到默认分支的本地分支，远程分支保持不变。',
  "Runs the project's own checks, and reports what failed.": '运行项目自己的检查，并报告哪些没有通过。',
}
