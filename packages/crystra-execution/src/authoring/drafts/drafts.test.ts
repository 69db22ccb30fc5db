import { randomUUID } from 'node:crypto'
import { readFileSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Bench } from '../../runs/testing.ts'
import { journalOf } from '../../store/open.ts'
import { adoptCandidate, candidateManifest, digestOfReview, rewritesOf } from './candidate.ts'
import { candidateOf, openDraftsOf, saveDraft } from './definition.ts'
import { lineOfConflict, mergeTexts } from './merge.ts'
import { strayDrafts } from './strays.ts'
import { workflowDefinition } from './workflow-definition.ts'

function editor(resources = 'a.md') {
  const bench = new Bench({ main: `resources: [${resources}]\nsteps: [{ set: 1 }]\n` })
  const { crystra, catalog } = bench
  bench.write('a.md', 'one\n\ntwo\n')
  const { drafts } = journalOf(crystra)
  const definition = () => workflowDefinition(crystra, catalog, 'main')
  return {
    bench,
    save(content: string, index = 1) {
      const file = definition().files[index]
      const base = candidateOf(definition(), file) ?? file
      const proposal = { ...file, proposalId: randomUUID(), baseRevision: base.revision, baseContent: base.content }
      saveDraft(definition(), drafts, { ...proposal, content }, undefined)
    },
    open: () => openDraftsOf(definition()).map(({ content }) => content),
    review: () => digestOfReview(candidateManifest(catalog, definition()), rewritesOf(catalog, definition())),
    adopt: (digest: string) => adoptCandidate(crystra, catalog, 'main', digest),
    onDisk: () => readFileSync(join(bench.root, 'a.md'), 'utf8'),
  }
}

test('a merge keeps both changes, and marks what it cannot decide', () => {
  expect(mergeTexts('A\n\nb', 'a\n\nb', 'a\n\nB')).toBe('A\n\nB')
  const clash = mergeTexts('x\nmine\n', 'x\nold\n', 'x\ntheirs\n')
  expect([lineOfConflict(clash), clash]).toEqual([2, expect.stringMatching(/mine\n=+\ntheirs/)])
  // A draft from the first release has no base.
  expect(mergeTexts('a\nb\n', null, 'a\nb\nnew\n')).toMatch(/^a\nb\n<+ your text\n=+\nnew\n>+/)
})

test('adopting refuses a file that changed after the review, even when the result is the same', () => {
  const { bench, save, review, adopt, onDisk } = editor()
  save('mine\n')
  const seen = review()
  bench.write('a.md', 'theirs\n')
  expect(() => adopt(seen)).toThrow('have changed')
  save('mine\n')
  expect(() => adopt(seen)).toThrow('have changed')
  expect(onDisk()).toBe('theirs\n')
})

test('a draft that is set aside stays open until its changes are adopted', () => {
  const { bench, save, open, review, adopt } = editor()
  save('ONE\n\ntwo\n')
  bench.write('a.md', 'one\n\nTWO\n')
  save('one\n\nTWO\n\nthree\n')
  adopt(review())
  expect(open()).toEqual(['ONE\n\ntwo\n'])
  save('ONE\n\nTWO\n\nthree\n')
  adopt(review())
  expect(open()).toEqual([])
})

test('an unsettled conflict, and two drafts of one file, cannot be adopted', () => {
  const { bench, save, review } = editor('a.md, link.md')
  symlinkSync('a.md', join(bench.root, 'link.md'))
  save(mergeTexts('mine', 'old', 'theirs'))
  expect(review).toThrow('a.md:1:1: Settle the conflict')
  save('mine')
  save('other', 2)
  expect(review).toThrow('same file as a.md')
})

test.each(['a.md', '.crystra/workflows/main.yaml'])('a draft can still be read once %s is deleted', (path) => {
  const { bench, save } = editor()
  save('mine\n')
  expect(strayDrafts(bench.crystra, bench.catalog)).toEqual([])
  rmSync(join(bench.root, path))
  expect(strayDrafts(bench.crystra, bench.catalog)).toMatchObject([{ workflow: 'main', content: 'mine\n' }])
})
