// The rules of the programs that copy, remove and produce files.
import { has, hasOption, operandsIn, valuesOf } from '../options.ts'
import { argumentsOf, literalWord, type Word } from '../words.ts'
import { ANYWHERE, type Change } from './program.ts'

type Rule = (args: Word[]) => Change[]

export const changing = (words: Word[], how: Change['how'], more?: Partial<Change>): Change[] =>
  words.map((word) => ({ word, how, ...more }))

export const guessed =
  (rule: Rule): Rule =>
  (args) =>
    rule(args).map((change) => ({ ...change, isGuess: true }))

/** A program that replaces the file that this option names. */
export const outputAt =
  (option: RegExp): Rule =>
  (args) =>
    changing(
      valuesOf(args, option).filter(({ text }) => text !== '-'),
      'replace',
    )

/** Most programs mean their output file by `-o`. With more letters, as in `-old`, it is seldom that option. */
export const byUsualOutput = guessed((args) =>
  outputAt(/^(?:-o|--out(?:put)?(?:-?file)?)$/)(args.filter(({ text }) => !/^-o./.test(text))),
)

export const byRemove: Rule = (args) =>
  changing(operandsIn(args), 'delete', { isDeep: has(args, /^-[a-zA-Z]*[rR]|^--recursive/) })

export function byCopy(args: Word[], isMove = false): Change[] {
  const folderOption = /^(?:-[a-zA-Z]*t|--target-directory)$/
  const [folder] = valuesOf(args, folderOption)
  const sources = operandsIn(args, /^(?:-[a-zA-Z]*t|--target-directory|-[mogS])$/)
  const word = folder ?? sources.pop()
  if (!word) return []
  const texts = args.map(({ text }) => text)
  const how = hasOption(texts, 'n', ['no-clobber']) && !hasOption(texts, 'f', ['force']) ? 'create' : 'replace'
  const isWhole = hasOption(texts, 'T', ['no-target-directory'])
  const makesOthers = hasOption(texts, folder ? 'b' : 'bt', ['backup', 'parents', ...(folder ? [] : ['target'])])
  return [
    { word, how, isDeep: true, sources: isWhole ? undefined : sources, isFolder: folder !== undefined },
    ...changing(isMove ? sources : [], 'move', { isDeep: true }),
    ...(makesOthers ? [ANYWHERE] : []),
  ]
}

/** rsync and scp have many options with values, and either side may be on another machine. */
export const byRemoteCopy = guessed((args) => {
  const sources = operandsIn(args, /^(?:-[eiP]|--exclude|--include)$/)
  const word = sources.pop()
  return word && !/^[^/]*:/.test(word.text) ? [{ word, how: 'replace', isDeep: true, sources }] : []
})

export const byTee: Rule = (args) => changing(operandsIn(args), has(args, /^-\w*a|^--append$/) ? 'append' : 'replace')

export function bySort(args: Word[]): Change[] {
  const outputs = outputAt(/^(?:-[a-zA-Z]*o|--output)$/)(args)
  return outputs.length === 0 && hasOption(argumentsOf(args), 'o', ['output']) ? [ANYWHERE] : outputs
}

export function byFind(args: Word[]): Change[] {
  const printed = outputAt(/^-(?:fprint[0f]?|fls)$/)(args)
  if (!has(args, /^-delete$/)) return printed
  const roots = args.slice(
    0,
    args.findIndex(({ text }) => /^[-(!]/.test(text)),
  )
  const searched = roots.length > 0 ? roots : [literalWord('.')]
  return [...printed, ...changing(searched, 'delete', { isDeep: true, isSearch: true })]
}

/** The first argument of tar may be a cluster of options without its dash, as in `tar czf a.tgz`. */
export function byTar([first, ...rest]: Word[]): Change[] {
  const args = first ? [{ ...first, text: first.text.replace(/^(?=[a-z]+$)/i, '-') }, ...rest] : []
  if (!has(args, /^-[a-zA-Z]*c|^--create$/)) return []
  const isOldStyle = /^[a-z]*f[a-z]*$/i.test(first?.text ?? '')
  return outputAt(/^(?:--file|-[a-zA-Z]*f)$/)(isOldStyle ? [literalWord('-f'), ...rest.slice(0, 1)] : args)
}
