description: Rename a docs page, keeping its title, and redirect its old address
match:
  - rename the {page} docs page to {name}, keeping its title
  - rename the docs page {page} to {name}, keeping its title
  - move the {page} docs page to {name}, keeping its title
  - move docs/{page}.md to docs/{name}.md
inputs:
  page: { type: string, pattern: '^[A-Za-z0-9][A-Za-z0-9_-]*$' }
  name: { type: string, pattern: '^[A-Za-z0-9][A-Za-z0-9_-]*$' }
steps:
  - id: links
    run: grep -rlE -- "[(/ ]${{ inputs.page }}\.md" docs
    exitCodes: [0, 1]
    effect: read
  - require: steps.links.stdout == ""
    message: Links to ${{ inputs.page }}.md need updating in ${{ steps.links.stdout }}.
  - id: redirects
    file: redirects.txt
  - require: >-
      !lines(steps.redirects.text).exists(l, l.startsWith("/" + inputs.page + " ") || l.startsWith("/" + inputs.name + " "))
    message: redirects.txt already redirects /${{ inputs.page }} or /${{ inputs.name }}.
  - change: mkdocs.yml
    edits:
      - replace: "- ${{ inputs.page }}.md"
        with: "- ${{ inputs.name }}.md"
  - change: redirects.txt
    edits:
      - insert: /${{ inputs.page }} /${{ inputs.name }} 301
  - run: git mv -- docs/${{ inputs.page }}.md docs/${{ inputs.name }}.md
reply: Renamed docs/${{ inputs.page }}.md to docs/${{ inputs.name }}.md with its title unchanged, updated the nav in mkdocs.yml, and added `/${{ inputs.page }} /${{ inputs.name }} 301` to redirects.txt.
