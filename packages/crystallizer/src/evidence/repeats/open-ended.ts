// Some requests name a goal and leave the work to the agent's judgment. However alike they are worded, they are no chore.

const ENGLISH =
  /\b(?:why|explain|describe|summari[sz]e|review|fix|debug|investigate|refactor|improve|optimi[sz]e|simplify|implement|design|suggest|think|should|how (?:do|does|can|is|are|would|to)|what (?:does|do)|where (?:is|are|do|does))\b/i
const CHINESE =
  /为什么|为啥|解释|讲讲|总结|审查|评审|修复|修一下|调试|排查|重构|优化|改进|实现|设计|建议|怎么|如何|在哪/
/** A quoted text is a value, as in: add a changelog entry "Fix the slow start". */
const QUOTED = /"[^"]*"|“[^”]*”|「[^」]*」|`[^`]*`|(?<!\w)'[^']*'|:\s.*|：.*|\S+[/_-]\S+/gs

export function needsJudgment(request: string): boolean {
  const own = request.replace(QUOTED, ' ')
  return ENGLISH.test(own) || CHINESE.test(own)
}
