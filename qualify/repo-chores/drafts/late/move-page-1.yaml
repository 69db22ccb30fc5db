description: Rename a docs page, keeping its title, and redirect its old address
match:
  - rename the {page} docs page to {new_name}, keeping its title
  - rename the docs page {page} to {new_name}, keeping its title
  - rename the {page} docs page to {new_name} but keep its title
  - move the {page} docs page to {new_name}, keeping its title
inputs:
  page: { type: string, format: word }
  new_name: { type: string, format: word }
steps:
  - id: links
    run: git grep --untracked -lwF -e "${{ inputs.page }}.md" -- . ':!mkdocs.yml'
    exitCodes: [0, 1]
    effect: read
  - require: steps.links.stdout == ""
    message: ${{ inputs.page }}.md is also referred to in ${{ steps.links.stdout }}.
  - id: redirects
    file: redirects.txt
  - require: >-
      !lines(steps.redirects.text).exists(line, line.startsWith("/" + inputs.page + " ") || line.startsWith("/" + inputs.new_name + " "))
    message: redirects.txt already redirects /${{ inputs.page }} or /${{ inputs.new_name }}.
  - change: mkdocs.yml
    edits:
      - replace: "- ${{ inputs.page }}.md"
        with: "- ${{ inputs.new_name }}.md"
  - change: redirects.txt
    edits:
      - insert: /${{ inputs.page }} /${{ inputs.new_name }} 301
  - run: git mv -- docs/${{ inputs.page }}.md docs/${{ inputs.new_name }}.md
reply: Renamed docs/${{ inputs.page }}.md to docs/${{ inputs.new_name }}.md with its title unchanged, updated the nav in mkdocs.yml, and added `/${{ inputs.page }} /${{ inputs.new_name }} 301` to redirects.txt.
