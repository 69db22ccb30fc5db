export { apply, inject, name } from './dsh/entry.ts'
