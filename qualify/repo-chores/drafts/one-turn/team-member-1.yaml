description: Add a member to a team
match:
  - add {member} to the {team} team
  - add {member} to team {team}
  - put {member} on the {team} team
  - make {member} a member of the {team} team
inputs:
  member: { type: string, format: word, pattern: "^[a-z][a-z0-9._-]*$" }
  team: { type: string, format: word }
steps:
  - change: access/teams.yaml
    edits:
      - add: teams.${{ inputs.team }}.members
        value: ${{ inputs.member }}
        at: sorted
reply: Added ${{ inputs.member }} to the ${{ inputs.team }} team in access/teams.yaml.
