import { expect, test } from 'vitest'
import { bash, turn } from '../../testing.ts'
import { compareAnswer } from './answer.ts'

/** A turn that asked, saw what a command printed, and answered; a reply that says the same; and one that does not. */
const ANSWERS: [request: string, printed: string, answer: string, same: string, other: string][] = [
  ['how many open bugs does ana have?', '17', 'Ana has **17** open bugs.', 'ana: 17', 'ana: 7'],
  [
    'how many open bugs does ana have?',
    '17\n25',
    'ana has 17 open bugs (out of 25 in `bugs.csv`).',
    '17 open',
    '25 open',
  ],
  ['how many open bugs does ana have?', '3', 'Three are still open. The rest are closed.', '3 open', '4 open'],
  ['how many open bugs does ana have?', '0', 'Ana has no open bugs.', 'ana has 0 open bugs', 'ana has 2 open bugs'],
  ['how many open bugs does ana have?', '25\n17', 'Of her 25 bugs, 17 are open.', '17 open', '25 open'],
  ['how many open bugs does ana have?', '25\n17', 'She has 25 bugs and **17** are open.', '17 open', '25 open'],
  ['how many open bugs does ana have?', '17', 'I checked the tracker. She has 17.', '17 open', '16 open'],
  ['how big is the bundle?', '412K dist', 'It is 412 KB.', '412K', '41K'],
  ['what is the coverage?', 'All files | 87.50', 'Coverage is 87.5%.', '87.50%', '87.05%'],
  ['where is now defined?', 'src/time.ts:14:now', 'In `src/time.ts`, on line 14.', 'src/time.ts:14', 'src/date.ts:14'],
  ['count the lines in src', '12345 total', 'There are 12,345 lines in `src`.', '12345 lines', '12 lines'],
  ['ana 还有几个工单？', '17', 'ana 还有17个未关闭的工单。', 'ana：17 个', 'ana：7 个'],
  ['what is the coverage?', 'All files | 87.5', 'Coverage is 87.5%.', '87.5%', '87%'],
  [
    'which version of react do we use?',
    '"react": "^18.3.1"',
    'You are on React `^18.3.1`.',
    'react 18.3.1',
    'react 18.3.0',
  ],
  ['what is the latest tag?', 'v2.4.0', 'The latest tag is **v2.4.0**.', 'v2.4.0', 'v2.3.0'],
  ['which branch am I on?', 'fix/login-loop', "You're on `fix/login-loop`.", 'On fix/login-loop.', 'On main.'],
  ['who owns billing?', 'billing: priya', 'Priya owns billing.', 'Owner: priya', 'Owner: omar'],
  [
    'which files have TODOs?',
    'src/a.ts\nsrc/b.ts',
    'Two files have TODOs:\n\n- `src/a.ts`\n- `src/b.ts`',
    'src/a.ts\nsrc/b.ts',
    'src/a.ts',
  ],
  [
    'which files have TODOs?',
    'src/a.ts\nsrc/b.ts',
    'They are in src/a.ts and src/b.ts.',
    'src/b.ts, src/a.ts',
    'src/a.ts',
  ],
  [
    'which pods are failing?',
    'api Error\nweb Error',
    '| Pod | Status |\n|---|---|\n| api | Error |\n| web | Error |',
    'api, web',
    'api',
  ],
]

const check = (request: string, printed: string, answer: string, reply: string): string =>
  compareAnswer({ ...turn(request, [bash('./look', printed)]), answer }, reply, '').kind

test.each(ANSWERS)('"%s" saw %j and was answered %j', (request, printed, answer, same, other) => {
  expect([same, other].map((reply) => check(request, printed, answer, reply))).toEqual(['same', 'other'])
})

test('a reply may not bury the answer in all that the command printed', () => {
  const printed = Array.from({ length: 20 }, (_, count) => `user${count} ${count}`).join('\n')
  expect(check('how many has user17?', printed, 'user17 has 17.', printed)).toBe('other')
})

test.each(['Done.', 'Everything looks fine to me.', ''])('%j states no fact to compare', (answer) => {
  expect(check('check the build', 'ok', answer, 'It passes.')).toBe('unknown')
})
