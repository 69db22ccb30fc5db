description: Remove a feature flag that no code uses
match:
  - remove the {flag} flag
  - delete the {flag} flag
  - remove the {flag} feature flag
  - remove feature flag {flag}
inputs:
  flag: { type: string, format: word }
steps:
  - change: config/flags.json
    edits:
      - delete: '["${{ inputs.flag }}"]'
  - change: docs/flags.md
    edits:
      - removeLine: "| ${{ inputs.flag }} |"
  - id: references
    run: >-
      git grep --untracked -l -i -F
      -e ${{ inputs.flag }}
      -e ${{ recase(inputs.flag, "camel") }}
      -e ${{ recase(inputs.flag, "kebab") }}
      -- . ':!config/flags.json'
    effect: read
    exitCodes: [0, 1]
  - require: steps.references.exitCode == 1
    message: ${{ inputs.flag }} is still referenced in ${{ join(lines(steps.references.stdout), ", ") }}.
reply: Removed `${{ inputs.flag }}` from config/flags.json and docs/flags.md. Nothing else in the repo referenced it.
