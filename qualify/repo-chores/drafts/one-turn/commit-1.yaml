description: Commit all changes on the current branch, without pushing
match:
  - commit
  - commit my changes
  - commit the changes
  - commit everything
steps:
  - id: branch
    run: git symbolic-ref --short HEAD
    effect: read
  - id: status
    run: git status --porcelain --untracked-files=all
    effect: read
  - require: steps.status.stdout != ""
    message: There is nothing to commit.
  - require: '!steps.status.stdout.matches(r"(?m)^(U.|.U|AA|DD) ")'
    message: There are unresolved conflicts.
  - require: '!steps.status.stdout.matches(r"(?m)^[MADRC]") || !steps.status.stdout.matches(r"(?m)^.[MD?]")'
    message: Only some of the changes are staged, so it is unclear what to commit.
  - require: '!steps.status.stdout.matches(r"(?i)\.(env|envrc|pem|key|p12|pfx|jks|npmrc|netrc)\b|id_(rsa|dsa|ecdsa|ed25519)|secret|credential")'
    message: A changed file may hold a secret.
  - id: diff
    run: git diff HEAD | sed -n 1,300p | cut -c1-200
    effect: read
  - id: message
    agent:
      prompt: |
        Write a short, one-line commit subject for these changes: imperative, capitalized, with no prefix or final period.
        ${{ join(take(lines(steps.status.stdout), 100), "\n") }}
        ${{ steps.diff.stdout }}
      output: { type: object, properties: { subject: { type: string } }, required: [subject] }
  - id: commit
    run: git add -A && git commit -q -m ${{ steps.message.subject }} && git rev-parse --short HEAD
reply: Committed "${{ steps.message.subject }}" on ${{ steps.branch.stdout }} as ${{ steps.commit.stdout }}. It isn't pushed.
