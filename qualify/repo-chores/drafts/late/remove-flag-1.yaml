description: Remove a feature flag that nothing uses
match:
  - remove the {flag} flag
  - remove the {flag} feature flag
  - delete the {flag} flag
  - remove the feature flag {flag}
inputs:
  flag: { type: string, format: word }
steps:
  - change: config/flags.json
    edits:
      - delete: ${{ inputs.flag }}
  - change: docs/flags.md
    edits:
      - removeLine: "| ${{ inputs.flag }} |"
  - id: uses
    run: git grep --untracked -liwF -e ${{ inputs.flag }} -e ${{ recase(inputs.flag, "camel") }}
    exitCodes: [0, 1]
    effect: read
  - require: steps.uses.stdout == ""
    message: ${{ inputs.flag }} is still referenced in ${{ steps.uses.stdout }}.
reply: Removed `${{ inputs.flag }}` from config/flags.json and docs/flags.md. Nothing else in the repo referenced it.
