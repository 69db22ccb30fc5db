/** The Chinese for the kit's questions and findings. ui-core's recognize.ts says how they are written. */
export const HOST_TEXTS = {
  Network: '网络',
  'A command is connecting to {domain}, which {rule} holds back.': '有一条命令正在连接 {domain}，被 {rule} 拦下。',
  'Allow it{}?': '允许吗？',
  'Allow the package registries{}?': '允许访问各软件包仓库吗？',
  'Allow once': '允许一次',
  'Always allow': '始终允许',
  'Always allow only {domain}': '仅始终允许 {domain}',
  Deny: '拒绝',
  'Allow commands to reach the package registries?': '允许命令访问各软件包仓库吗？',
  '"{group}" is npm, Yarn, JSR, PyPI, crates.io, Go\'s proxy, RubyGems, Maven, Gradle, NuGet and Packagist, and the mirrors that your own npm and pip settings name. A command can then download from them, and send to them.':
    '“{group}”指 npm、Yarn、JSR、PyPI、crates.io、Go 代理、RubyGems、Maven、Gradle、NuGet 和 Packagist，以及你的 npm 和 pip 设置中的镜像。允许之后，命令可以从它们下载，也可以向它们发送数据。',
  'The result of {tool} has text that seems to instruct the model. Show it to the model?':
    '{tool} 的结果中有疑似向模型下达指令的文本。要给模型看吗？',
  'Approval is required by {rules}.': '以下规则要求审批：{rules}。',
  "Run commands in DSH's own sandbox on this machine?": '在本机用 DSH 自带的沙箱运行命令吗？',
  "Use DSH's own sandbox": '使用 DSH 自带的沙箱',
  'Keep commands denied': '继续拒绝命令',
  'This machine cannot confine commands ({...cause}).': '本机无法隔离命令（{...cause}）。',
  '{system} has no user namespaces': '{system} 没有用户命名空间',
  'Your answer is kept for this machine, until you run `{command}`.': '你的回答会为本机保留，直到你运行 `{command}`。',
  "Not enforced for commands in DSH's sandbox: the network rules, file rules on paths that a command does not spell out, the isolation of workspaces, and the hiding of DSH's credentials and records. Where the workspace contains DSH's home, commands can also change its settings.":
    '在 DSH 沙箱中对命令不生效的有：网络规则、命令未写明路径时的文件规则、工作区之间的隔离，以及对 DSH 凭据和记录的隐藏。如果工作区包含 DSH 的主目录，命令还能修改它的设置。',
  "Still in force: DSH's limit of writes to the workspace and temporary folders, rules on a call's text, rules for the file tools, undo, redaction and the audit.":
    '仍然生效的有：DSH 只允许写入工作区和临时目录的限制、针对调用文本的规则、文件工具的规则、撤销、脱敏和审计。',
  'is not a known key': '不是已知的配置项',
  'is missing': '缺失',
  'must be one of {choices}': '必须是以下之一：{choices}',
  'must be {...kind}': '必须是 {...kind}',
  text: '文本',
  'a list': '列表',
  'a mapping': '映射',
  'a whole number': '整数',
  'a number': '数字',
  'true or false': 'true 或 false',
  'the file cannot be read ({error})': '文件无法读取（{error}）',
  "is refused: DSH's own loop does approvals, logging and recovery, so it is never replaced":
    '已被拒绝：审批、日志和恢复由 DSH 自己的循环负责，因此它不可替换',
  'is at the top of settings.yaml, where nothing reads it: indent it under "{section}:"':
    '位于 settings.yaml 的顶层，不会被读取：请把它缩进到“{section}:”之下',
  'is a section of settings.yaml that nothing reads: name it "{section}"':
    '是 settings.yaml 中不会被读取的一节：请改名为“{section}”',
}
