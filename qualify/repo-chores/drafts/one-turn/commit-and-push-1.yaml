description: Commit all changes and push the current branch
match:
  - commit and push
  - commit and push my changes
  - commit everything and push
steps:
  - id: status
    run: git status --porcelain --untracked-files=all
    effect: read
  - require: steps.status.stdout != ""
    message: There is nothing to commit.
  - require: >-
      !steps.status.stdout.matches(r"(?im)\.env|\.(pem|key|p12|pfx|jks|npmrc|netrc)\b|id_(rsa|dsa|ecdsa|ed25519)|secret|credential|password|token|^(U.|.U|AA|DD) ")
    message: A changed file may hold a secret, or has a merge conflict.
  - id: upstream
    run: git merge-base --is-ancestor '@{u}' HEAD && git rev-parse --abbrev-ref '@{u}'
    effect: read
  - id: diff
    run: git diff HEAD | awk 'NR <= 200 { print substr($0, 1, 200) }'
    effect: read
  - id: message
    agent:
      prompt: |
        Write a short, imperative, capitalized one-line commit subject, with no prefix, for these changes.
        ${{ join(take(lines(steps.status.stdout), 50), "\n") }}
        ${{ steps.diff.stdout }}
      output: { type: object, properties: { subject: { type: string } }, required: [subject] }
  - id: commit
    run: git add -A && git commit -q -m ${{ steps.message.subject }} && git rev-parse --short HEAD
  - run: git push
reply: Committed ${{ steps.commit.stdout }}, "${{ steps.message.subject }}", and pushed it to ${{ steps.upstream.stdout }}.
