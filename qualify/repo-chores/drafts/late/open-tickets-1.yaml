description: Count a person's open tickets
match:
  - how many open tickets does {assignee} have
  - how many open tickets are assigned to {assignee}
  - count the open tickets assigned to {assignee}
  - count {assignee}'s open tickets
inputs:
  assignee: { type: string, format: word }
steps:
  - id: tickets
    file: tickets.csv
  - require: steps.tickets.exists && first(lines(steps.tickets.text)) == "id,assignee,status"
    message: There is no tickets.csv with the columns id, assignee and status.
  - id: assigned
    set: ${{ lines(steps.tickets.text).filter(row, row.contains("," + inputs.assignee + ",")) }}
  - require: size(steps.assigned) > 0
    message: tickets.csv has no assignee ${{ inputs.assignee }}.
  - id: open_count
    set: ${{ size(steps.assigned.filter(row, row.endsWith(",open"))) }}
reply: >-
  ${{ inputs.assignee }} has ${{ steps.open_count }} open ${{ steps.open_count == 1 ? "ticket" : "tickets" }} in tickets.csv.
