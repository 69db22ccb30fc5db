import { afterEach, describe, expect, it, vi } from 'vitest'
import { createMatcher, type Now } from '../index.ts'

// Wednesday 31 December 2025 in UTC and New York; 01:00 on Thursday 1 January 2026 in Shanghai.
const at = '2025-12-31T17:00:00Z'
const shanghai: Now = { at, timeZone: 'Asia/Shanghai' }
const newYork: Now = { at, timeZone: 'America/New_York' }

async function read(format: string, text: string, now: Now, lead = 'plan'): Promise<unknown> {
  const match = createMatcher([{ phrases: [`${lead} {when}`], inputs: { when: { type: 'string', format } } }])
  const [claim] = await match(`${lead} ${text}`, now)
  return claim?.inputs.when
}

const FITS: Record<string, Record<string, string>> = {
  date: {
    '2024-02-29': '2024-02-29',
    '２０２４／１／２': '2024-01-02',
    '13/02/2024': '2024-02-13',
    '02/13/2024': '2024-02-13',
    today: '2026-01-01',
    'Tomorrow.': '2026-01-02',
    yesterday: '2025-12-31',
    'the day after tomorrow': '2026-01-03',
    'day before yesterday': '2025-12-30',
    'in 3 days': '2026-01-04',
    'in 90 days': '2026-04-01',
    'a week from now': '2026-01-08',
    'two weeks ago': '2025-12-18',
    Monday: '2026-01-05',
    'on Friday': '2026-01-02',
    'this Thursday': '2026-01-01',
    'next Friday': '2026-01-09',
    'Friday of next week': '2026-01-09',
    'last Tuesday': '2025-12-30',
    'November 5': '2025-11-05',
    'March 3rd': '2026-03-03',
    'the 5th of November, 2027': '2027-11-05',
    'Friday, January 2': '2026-01-02',
    明天: '2026-01-02',
    后天: '2026-01-03',
    後天: '2026-01-03',
    大前天: '2025-12-29',
    三天后: '2026-01-04',
    '3 天前': '2025-12-29',
    两周后: '2026-01-15',
    周五: '2026-01-02',
    本周一: '2025-12-29',
    這週五: '2026-01-02',
    上周二: '2025-12-23',
    下周日: '2026-01-11',
    '12月30日': '2025-12-30',
    十一月二十五号: '2025-11-25',
    明年1月5日: '2027-01-05',
    '2024 年 11 月 5 日': '2024-11-05',
  },
  time: {
    '09:30': '09:30:00',
    '23:59:58': '23:59:58',
    '3pm': '15:00:00',
    'at 3:05 P.M.': '15:05:00',
    '12am': '00:00:00',
    noon: '12:00:00',
    midnight: '00:00:00',
    下午三点半: '15:30:00',
    '下午3:30': '15:30:00',
    '15点20分': '15:20:00',
    凌晨两点: '02:00:00',
    中午12点: '12:00:00',
    中午1点: '13:00:00',
    晚上8點: '20:00:00',
  },
  'date-time': {
    '2026-03-01T10:00Z': '2026-03-01T10:00:00Z',
    '2026-03-01T10:00:05.250-03:30': '2026-03-01T10:00:05.250-03:30',
    '2026-03-01T10:00': '2026-03-01T10:00:00+08:00',
    '2026-03-01 10:00': '2026-03-01T10:00:00+08:00',
    'tomorrow at 3pm': '2026-01-02T15:00:00+08:00',
    '3 pm on November 5, 2026': '2026-11-05T15:00:00+08:00',
    now: '2026-01-01T01:00:00+08:00',
    'in 90 minutes': '2026-01-01T02:30:00+08:00',
    '2 hours ago': '2025-12-31T23:00:00+08:00',
    明天下午3点: '2026-01-02T15:00:00+08:00',
    今晚8点: '2026-01-01T20:00:00+08:00',
    下周三十五点: '2026-01-07T15:00:00+08:00',
    两小时后: '2026-01-01T03:00:00+08:00',
  },
  duration: {
    pt90m: 'PT90M',
    '90 minutes': 'PT90M',
    '1.5 hours': 'PT90M',
    '1.1h': 'PT66M',
    '1h30m': 'PT1H30M',
    '2 days and 3 hours': 'P2DT3H',
    'half an hour': 'PT30M',
    'an hour and a half': 'PT90M',
    '2 weeks': 'P2W',
    '1 week 2 days': 'P9D',
    '3 months': 'P3M',
    '0s': 'PT0S',
    两小时: 'PT2H',
    一个半小时: 'PT90M',
    半小时: 'PT30M',
    四十五分钟: 'PT45M',
    三个月: 'P3M',
  },
}

const MISFITS: Record<string, string> = {
  date:
    '01/02/2024|1/2|2025-02-29|Feb 30|November|nov 5 24|next week|the weekend|in a few days|Thursday|monthly|' +
    'Monday, January 2|Monday to Friday|November 5-7|tomorrow 3pm|tomorrow morning|tomorrow but skip the docs|' +
    'not tomorrow|下周|11月|2月30日|明天或者后天|明天不行',
  time: '3|at 3|3:30|25:00|13pm|3pm EST|3-4pm|tomorrow 3pm|evening|3点|晚上12点|下午3点70分',
  'date-time': 'tomorrow|3pm|tomorrow at 3|tomorrow at midnight|in 3 days|2026-02-30T10:00Z|2026-03-01T25:00Z',
  duration: '90|P|PT|a while|1.5 months|0.5s|1,5 hours|2-3 hours|5 minutes 2 hours|an hour or so|am|两三天|三月',
}

afterEach(() => vi.unstubAllEnvs())

describe.each(Object.keys(FITS))('format: %s', (format) => {
  it.each(Object.entries(FITS[format] ?? {}))('reads %s whatever the zone of the process', async (text, value) => {
    for (const zone of ['UTC', 'Pacific/Kiritimati', 'America/Los_Angeles']) {
      vi.stubEnv('TZ', zone)
      expect(await read(format, text, shanghai)).toBe(value)
    }
  })

  it.each(MISFITS[format]?.split('|') ?? [])('refuses %s', async (text) => {
    expect(await read(format, text, shanghai)).toBeUndefined()
  })
})

describe("the user's time zone", () => {
  it.each([
    ['America/New_York', '2026-01-01'],
    ['+08:00', '2026-01-02'],
    ['-11:00', '2026-01-01'],
    ['Mars/Olympus', undefined],
  ])('decides what tomorrow is in %s', async (timeZone, day) => {
    expect(await read('date', 'tomorrow', { at, timeZone })).toBe(day)
    expect(await read('date', '明天', { at, timeZone })).toBe(day)
  })

  it.each([
    ['January 2 at 9am', '2026-01-02T09:00:00-05:00'],
    ['2026-07-04 9am', '2026-07-04T09:00:00-04:00'],
    ['2026-03-08 02:30', undefined],
    ['2026-11-01 01:30', undefined],
  ])('gives %s the offset of that day, if it has just one', async (text, value) => {
    expect(await read('date-time', text, newYork)).toBe(value)
  })
})

it.each([
  ['Monday', '2025-12-29'],
  ['March 3', '2025-03-03'],
])('looks back for %s after "since"', async (text, day) => {
  expect(await read('date', text, shanghai, 'commits since')).toBe(day)
})
