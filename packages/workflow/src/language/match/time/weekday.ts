import { toDate, type Day } from './calendar.ts'

/** The day that a weekday (0 is Sunday) means in this text. Weeks start on Monday, unlike chrono's Chinese ones. */
export function placeWeekday(text: string, weekday: number, today: Day, looksBack: boolean): Day | undefined {
  const sinceMonday = (day: number): number => (day + 6) % 7
  const thisWeek = today - sinceMonday(toDate(today).getUTCDay()) + sinceMonday(weekday)
  const previous = thisWeek < today ? thisWeek : thisWeek - 7
  const coming = thisWeek > today ? thisWeek : thisWeek + 7

  if (/next|下/.test(text)) return thisWeek + 7
  if (/上/.test(text)) return thisWeek - 7
  if (/[这這本]/.test(text)) return thisWeek
  if (/last/.test(text)) return previous
  // "Friday", said on a Friday, may be today or a week away.
  if (thisWeek === today) return /this/.test(text) ? today : undefined
  return looksBack ? previous : coming
}
