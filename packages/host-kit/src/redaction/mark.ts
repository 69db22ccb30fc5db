/** What stands in a secret's place in stores and exports. */
export const REDACTED = '[redacted]'
/** In a session, a mark also has a tag that tells one secret from another, as in `[redacted:9f3a1c2e]`. */
export const TAGGED_MARKS = /\[redacted:[\da-f]{8}\]/g
export const MARKS = /\[redacted(?::[\da-f]{8})?\]/g

export const withoutTags = (text: string): string => text.replace(TAGGED_MARKS, REDACTED)
