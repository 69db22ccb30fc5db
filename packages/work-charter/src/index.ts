export * from './charter.ts'
export { apply, inject, name } from './dsh/entry.ts'
