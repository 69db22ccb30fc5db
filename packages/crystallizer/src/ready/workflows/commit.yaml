name: commit
description: Commits your changes, with a message in the repository's style.
match:
  [commit, git commit, commit it, commit this, commit that, commit changes, commit the changes, commit these changes,
   commit my changes, commit your changes, commit your work, make a commit, create a commit,
   提交, 提交代码, 提交改动, 提交修改, 提交更改]
# include committing.yaml
steps:
  # include branch.yaml
  # include choose-files.yaml
  # include nothing-to-commit.yaml
  # include prepare-commit.yaml
  # include write-message.yaml
  - id: commit
    run: |
      # include commit.sh
        { echo "Git or one of its hooks refused the commit. Nothing was committed."; exit 1; }
  # include after-commit.yaml
# include remove-index.yaml
reply: "Committed on ${{ steps.branch.stdout }}: ${{ steps.report.stdout }}"
