export { apply, name } from './dsh/plugin.ts'
