description: Rename a docs page, keeping its title, and update the nav and redirects
match:
  - rename the {old_page} docs page to {new_page}, keeping its title
  - move the {old_page} docs page to {new_page}, keeping its title
  - rename the docs page {old_page} to {new_page}, keeping its title
  - rename the {old_page} docs page to {new_page} without changing its title
inputs:
  old_page: { type: string, pattern: "^[a-z0-9][a-z0-9_-]*$" }
  new_page: { type: string, pattern: "^[a-z0-9][a-z0-9_-]*$" }
steps:
  - id: links
    run: grep -rlwF -e "${{ inputs.old_page }}.md" -e "/${{ inputs.old_page }}" -e "](${{ inputs.old_page }}" docs
    effect: read
    exitCodes: [0, 1]
  - require: steps.links.stdout == ""
    message: Links to ${{ inputs.old_page }} would need updating in ${{ steps.links.stdout }}.
  - id: redirects
    file: redirects.txt
  - require: >-
      !lines(steps.redirects.text).exists(line, line.startsWith("/" + inputs.old_page + " ") || line.startsWith("/" + inputs.new_page + " "))
    message: redirects.txt already redirects /${{ inputs.old_page }} or /${{ inputs.new_page }}.
  - change: mkdocs.yml
    edits:
      - replace: "- ${{ inputs.old_page }}.md"
        with: "- ${{ inputs.new_page }}.md"
  - change: redirects.txt
    edits:
      - insert: /${{ inputs.old_page }} /${{ inputs.new_page }} 301
  - run: git mv -- docs/${{ inputs.old_page }}.md docs/${{ inputs.new_page }}.md
reply: Renamed docs/${{ inputs.old_page }}.md to docs/${{ inputs.new_page }}.md with its title unchanged, updated the nav in mkdocs.yml, and added `/${{ inputs.old_page }} /${{ inputs.new_page }} 301` to redirects.txt.
