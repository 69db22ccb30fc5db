export { apply, inject, name } from './dsh/plugin.ts'
