description: Count a person's open tickets
match:
  - how many open tickets does {who} have
inputs:
  who: { type: string, format: word }
steps:
  - id: tickets
    file: tickets.csv
  - id: own
    set: ${{ lines(steps.tickets.text).filter(row, row.split(",")[1] == inputs.who) }}
  - require: size(steps.own) > 0
    message: No ticket is assigned to ${{ inputs.who }}.
reply: ${{ inputs.who }} has ${{ size(steps.own.filter(row, row.endsWith(",open"))) }} open tickets.
