export * from './contract.ts'
export { apply, inject, name } from './dsh/entry.ts'
