// `npm run qualify:chores`. README.md has the options.
import { parseArgs } from 'node:util'
import { type Chore, RECORDED_CASES } from './chore.ts'
import { choreNamed, CHORES } from './chores/index.ts'
import { draftsFolder } from './drafts.ts'
import { describeScore, describeTotals } from './report.ts'
import { scoreChores, type ScoreOptions } from './score.ts'

const LOOPBACK = ['127.0.0.1', 'localhost', '[::1]']

function readArguments(): [Chore[], ScoreOptions] {
  const { values } = parseArgs({
    options: {
      lessons: { type: 'string', default: '3' },
      only: { type: 'string' },
      late: { type: 'boolean', default: false },
      drafter: { type: 'string' },
      drafts: { type: 'boolean' },
    },
  })
  const { only, late: isLate, drafter: url, drafts } = values
  const lessons = Number(values.lessons)
  if (!Number.isInteger(lessons) || lessons < 1 || lessons > RECORDED_CASES)
    throw new Error(`--lessons takes a whole number from 1 to ${RECORDED_CASES}.`)
  if (url !== undefined && drafts) throw new Error('Give either --drafter or --drafts.')
  if (url !== undefined && !LOOPBACK.includes(URL.parse(url)?.hostname ?? ''))
    throw new Error('--drafter takes the address of a server on this machine, such as http://127.0.0.1:8080.')
  const drafter = drafts ? { folder: draftsFolder(lessons, isLate) } : url ? { url } : undefined
  return [only?.split(',').map(choreNamed) ?? CHORES, { lessons, isLate, drafter }]
}

let asked: [Chore[], ScoreOptions]
try {
  asked = readArguments()
} catch (error) {
  console.error((error as Error).message)
  process.exit(2)
}
const [chores, options] = asked
const scores = await scoreChores(chores, { ...options, onScore: (score) => console.log(describeScore(score)) })
console.log(`\n${describeTotals(scores)}`)
