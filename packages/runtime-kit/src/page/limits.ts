export const LISTED_ROWS = 500
/** A download is built in memory, on both sides. */
export const EXPORTED_ROWS = 10_000
