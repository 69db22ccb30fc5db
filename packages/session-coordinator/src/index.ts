export * from './contract.ts'
export { apply, inject, name } from './dsh/plugin.ts'
