// Orders workflows by the words that they share with a message. It needs no model, and no index on disk.

/** They say nothing about which chore is meant. */
const COMMON = new Set(
  `a an the this that these it its is are be to of in on at for from with by as and or so my our me us we you i please
  can could would do now ok`.split(/\s+/),
)
const STEM_LENGTH = 5

/** The stems of a text's words, and each character and pair of characters of a script that has no spaces. */
export function termsOf(text: string): Set<string> {
  const terms = new Set<string>()
  const plain = text.normalize('NFKC').toLowerCase()
  for (const [run, unspaced] of plain.matchAll(/(\p{sc=Han}+)|(?:(?!\p{sc=Han})\p{L}){2,}/gu)) {
    if (unspaced) {
      for (let at = 0; at < run.length; at++) terms.add(run.slice(at, at + 1)).add(run.slice(at, at + 2))
    } else if (!COMMON.has(run)) {
      terms.add(run.replace(/(?<=...)(?:ing|ed|es|e|s)$/, '').slice(0, STEM_LENGTH))
    }
  }
  return terms
}

/** The workflows that share a term with the message, the likeliest first. A term that few of them have counts for more. */
export function rank<Workflow extends { terms: Set<string> }>(workflows: Workflow[], message: string): Workflow[] {
  const scores = new Map<Workflow, number>()
  for (const term of termsOf(message)) {
    const holders = workflows.filter(({ terms }) => terms.has(term))
    const weight = Math.log(1 + workflows.length / holders.length) * (term.length === 1 ? 0.3 : 1)
    for (const holder of holders) scores.set(holder, (scores.get(holder) ?? 0) + weight)
  }
  return [...scores].toSorted(([, a], [, b]) => b - a).map(([workflow]) => workflow)
}
