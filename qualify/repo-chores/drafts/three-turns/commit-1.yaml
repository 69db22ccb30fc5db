description: Commit the changes
match:
  - commit
steps:
  - id: changes
    run: git status --porcelain --untracked-files=all
    effect: read
  - require: steps.changes.stdout != "" && !steps.changes.stdout.matches(r"\.(env|pem|key)\b")
    message: There is nothing to commit, or a file may hold a secret.
  - id: message
    agent:
      prompt: "Write a commit subject for these changes: ${{ steps.changes.stdout }}"
      output: { type: object, properties: { subject: { type: string } }, required: [subject] }
  - run: git add -A && git commit -qm ${{ steps.message.subject }}
reply: "Committed: ${{ steps.message.subject }}"
