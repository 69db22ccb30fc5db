description: Add a member to a team
match:
  - add {who} to the {team} team
inputs:
  who: { type: string, format: word }
  team: { type: string, format: word }
steps:
  - change: access/teams.yaml
    edits:
      - add: [teams, "${{ inputs.team }}", members]
        value: ${{ inputs.who }}
        at: sorted
reply: Added ${{ inputs.who }} to the ${{ inputs.team }} team.
