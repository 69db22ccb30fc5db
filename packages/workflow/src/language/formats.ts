const WORD = /^(?!-)[\p{L}\p{M}\p{N}_-]+(?:\.[\p{L}\p{M}\p{N}_-]+)*$/u
const LINE_BREAK = /[\n\r\v\f\u0085\u2028\u2029]/

const isFileName = (name: string): boolean => WORD.test(name.replace(/^\./, ''))

/** Crystra's own formats of an input, as in `format: word`. host-kit's schema-advice.ts says each in words. */
export const TEXT_FORMATS: ReadonlyMap<string, { test(text: string): boolean }> = new Map([
  ['word', { test: (text: string) => WORD.test(text) }],
  ['path', { test: (text: string) => text.split('/').every(isFileName) }],
  ['text', { test: (text: string) => text.trim() !== '' && !LINE_BREAK.test(text) }],
])
