// Every cost of the search. A term costs the sum of its parts, roughly the bits that it takes to say, and the cheapest
// term that fits every turn is the explanation. What people often mean is cheap, and what often fits by chance is dear.

export const COST = {
  // Where a value starts.
  item: 0, // A loop is there to use its item.
  input: 1, // The request is the likeliest source of a value.
  clock: 1, // So is the day on which it was made.
  readResult: 1, // The agent read it for a reason.
  writeResult: 2, // It comes back whether or not the agent wants it.
  requestNumber: 2, // A number that every request has may be only wording.
  relatedTable: 4, // Each key resembles its value, as "production" does "prod".
  table: 8, // Some table fits any turns.
  modelText: 30, // A model writes only what no rule explains.

  // Parts of a result.
  field: 0.5, // The shallower of two equal fields wins.
  conversion: 0.5, // Text as a number, or a time as its day, loses to a value that needs no converting.
  exitCode: 1, // It is the same for most commands.
  lines: 1, // Output is often a list.
  linesOfJson: 3, // JSON is more often parsed than cut into lines.
  labelledCapture: 3, // A word before the value anchors it.
  bareCapture: 4, // Only punctuation anchors it.

  // One item of a list. The only item costs nothing.
  askedExtreme: -0.5, // The request says "latest" or "earliest", which beats a list that merely had one item.
  first: 1, // Tools put the best match first.
  last: 2, // Logs put the newest last.
  highestNumber: 1.5, // Numbered files go on from the highest, wherever it is listed.
  likelyExtreme: 2.5, // By a date, or by an amount when the request has a word such as "cheapest".
  unlikelyExtreme: 5.5, // Among many numbers, one is the greatest by chance.

  // A whole list.
  matchedFiles: -0.5, // A write goes to each file that a search found, not to each line.
  column: 1, // One field of every item: as a list or joined.
  total: 2, // A count or a sum is a small number, which many things are.

  // Tests that filter a list, or decide whether to write.
  unusedInputAsOperand: -2, // An input that no call repeats has to be used somewhere.
  unusedInputInCondition: -5, // A condition is the last place where it can be.
  operand: 1, // Any other value to compare with.
  comparison: 1, // With an input, a date or a number in the request.
  twoResultsCompared: 2, // Any two numbers are in some order.
  shortMention: 0.5, // Equality wins where it fits too.
  longMention: 1, // A long text mentions much.
  resultMentionsInput: 2, // A whole result mentions more still.
  askedValue: 2, // Every request names the value, as in "open tickets".
  askedAffix: 3, // Every request names the extension or the prefix.
  stateValue: 4, // People filter by a state, a flag, a blank or a zero without saying so.
  unaskedCondition: 5, // A value that merely came up twice.
  unaskedValue: 6, // A value, an extension or a prefix that nothing points to.
  negatedAffix: 1, // "Ends with .md" wins over "does not end with .txt".

  // Numbers, dates and times.
  countedDays: -1, // A count beside a date is there to move it, which offsets the cost of the count.
  extraDay: 1, // "The last 3 days" may or may not count today.
  cuedDate: 0.5, // The request's words, such as "next week", point to this reading.
  uncuedDate: 4, // It is too dear to be a cued reading's rival.
  scaledMinutes: 1, // A count of hours or days loses to one of minutes.
  fixedMinutes: 2, // The same gap in every turn, such as a meeting's length.
  everydayArithmetic: 2, // A sum, a difference or a product, also with a number that was said or is a unit.
  division: 3, // Also a percentage. Rounding lets these fit more.
  freeConstant: 5, // Some offset or factor fits any one turn.

  // Text.
  fixedText: 0.5, // Fewer pieces win.
  piece: 1, // Each value in a text, on top of its own cost.
  partOfTime: 1, // A time without its seconds, or only its zone.
  rewrite: 1, // A text that was read, with one change.
  layout: 1.5, // A date in another layout.
  shortLayout: 3, // A year, month or day alone is a small number.
  version: 2, // The next version, or one without its "v".
  endPart: 3, // What comes before the first separator, or after the last.
  allButEndPart: 3.5, // Such as a path's folder.
  innerPart: 4.5, // Counting separators is the least likely.
  letterCase: 3.5, // It is too dear to be the rival of a value as it was typed.
  nameStyle: 4, // Such as kebab-case, which for one word is only lower case.
  frozenValue: 40, // Fixed text in place of a value that a read gave wins only where no term fits.

  // How well the turns bear a term out.
  unseenRow: 3, // For each turn that cannot confirm it.
  spareItems: 100, // A loop that skips items comes after every loop that uses them all.
}

/** A term that fits as well as the best, and costs at most this much more, is a rival. A run checks that they agree. */
export const RIVAL_MARGIN = {
  value: 3, // One more operation on the same source.
  choice: 4, // Choices among items differ by a whole test.
}

/** The most that a term may cost to be built upon. These keep the search quick, and chance fits rare. */
export const COST_LIMIT = {
  plainValue: 3, // An input or a shallow field: what a filter compares with, or a constant may have come from.
  dayCount: 4, // A number of days is read or given, not worked out.
  totalledFilter: 5, // Each filtered list adds a count and sums.
  exactText: 6, // Beyond this, an input in other capitals explains a text better.
  equalityOperand: 6, // Each of its values gives two conditions.
  operand: 7, // For arithmetic and dates, which try all pairs.
  timeOrList: 8, // Times and joined lists often come from a picked item or a filter.
  rewrite: 8, // A rewrite never costs more, however many parts its change has.
  comparedResult: 9, // A condition often compares a total of a filtered list.
}

/** Among enough terms, some fit a few turns by chance. The more turns confirm a term, the more it may cost. */
export const affordable = (rows: number): number => 6 + 4 * rows
