description: Count a person's open tickets
match:
  - how many open tickets does {assignee} have
  - how many open tickets are assigned to {assignee}
  - count the open tickets for {assignee}
  - count {assignee}'s open tickets
inputs:
  assignee: { type: string, format: word }
steps:
  - id: tickets
    file: tickets.csv
  - require: first(lines(steps.tickets.text)) == "id,assignee,status"
    message: tickets.csv does not have the columns id, assignee and status.
  - id: assigned
    set: ${{ lines(lower(steps.tickets.text)).filter(row, row.contains("," + lower(inputs.assignee) + ",")) }}
  - require: size(steps.assigned) > 0
    message: tickets.csv has no assignee ${{ inputs.assignee }}.
  - id: count
    set: ${{ size(steps.assigned.filter(row, row.endsWith(",open"))) }}
reply: >-
  ${{ inputs.assignee }} has ${{ steps.count }} open ${{ steps.count == 1 ? "ticket" : "tickets" }} in tickets.csv.
