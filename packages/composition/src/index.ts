export { apply, name } from './dsh/entry.ts'
