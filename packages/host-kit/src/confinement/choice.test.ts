import { appendFileSync, chmodSync, cpSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { Choices } from './choice.ts'

let root: string, home: string, folder: string, choices: Choices
beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'crystra-choices-'))
  ;[home, folder] = [join(root, 'home'), join(root, 'choices')]
  choices = new Choices(home, folder)
  choices.save('dsh', 'chat')
})
afterEach(() => rmSync(root, { recursive: true }))

test('the last choice is in force, and each is audited once', () => {
  expect(new Choices(home, folder).current).toMatchObject({ answer: 'dsh', place: 'chat' })
  choices.save('ask', 'crystra setup')
  expect(choices.current).toBeUndefined()
  expect(choices.takeUnaudited().map(({ answer }) => answer)).toEqual(['dsh', 'ask'])
  expect(new Choices(home, folder).takeUnaudited()).toEqual([])
})

test('it passes to no other machine, no copy of the home, and no new home at the same path', () => {
  expect(new Choices(home, join(root, 'other machine')).current).toBeUndefined()
  cpSync(home, join(root, 'copy'), { recursive: true })
  expect(new Choices(join(root, 'copy'), folder).current).toBeUndefined()
  rmSync(home, { recursive: true })
  expect(choices.current).toBeUndefined()
})

test('a line that was cut short spoils no later choice', () => {
  appendFileSync(join(folder, readdirSync(folder).join()), '\n{"answer":"cl')
  choices.save('closed', 'chat')
  expect(choices.current?.answer).toBe('closed')
})

test('a folder that others can write is neither believed nor used', () => {
  chmodSync(folder, 0o777)
  expect(choices.current).toBeUndefined()
  expect(() => choices.save('dsh', 'chat')).toThrow('another user can write it')
})
