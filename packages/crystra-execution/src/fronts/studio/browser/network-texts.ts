export const NETWORK = {
  'Once it is adopted, its commands reach these hosts without asking: {hosts}':
    '采纳后，它的命令无需询问即可访问这些主机：{hosts}',
}
