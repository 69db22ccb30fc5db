description: Count a person's open tickets in tickets.csv
match:
  - how many open tickets does {assignee} have
  - how many open tickets are assigned to {assignee}
  - how many tickets does {assignee} have open
  - count the open tickets assigned to {assignee}
inputs:
  assignee: { type: string, format: word }
steps:
  - id: tickets
    file: tickets.csv
  - require: steps.tickets.exists && steps.tickets.text.matches(r"^id,assignee,status\r?\n")
    message: There is no tickets.csv with the columns id, assignee and status.
  - id: assigned
    set: ${{ lines(steps.tickets.text).filter(row, lower(row).contains("," + lower(inputs.assignee) + ",")) }}
  - require: size(steps.assigned) > 0
    message: There is no assignee ${{ inputs.assignee }} in tickets.csv.
  - id: count
    set: ${{ size(steps.assigned.filter(row, lower(row).trim().endsWith(",open"))) }}
reply: >-
  ${{ inputs.assignee }} has ${{ steps.count }} open ${{ steps.count == 1 ? "ticket" : "tickets" }} in tickets.csv.
