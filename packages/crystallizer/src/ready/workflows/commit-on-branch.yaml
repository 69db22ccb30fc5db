name: commit-on-branch
description: Commits your changes on a new branch, and names the branch unless you do.
match:
  [commit on a new branch, commit to a new branch, commit this on a new branch, commit this to a new branch,
   commit on a branch, create a branch and commit, create a new branch and commit, make a branch and commit,
   branch and commit, new branch and commit, "commit on a new branch called {branch}", "commit to a new branch called {branch}",
   "commit on a new branch named {branch}", "commit to a new branch named {branch}",
   提交到新分支, 新建分支并提交, 新建一个分支并提交, 创建分支并提交, 开个新分支提交, "新建分支{branch}并提交"]
inputs:
  branch: { type: string, default: '', pattern: '^(?:\w[\w./-]*)?$' }
# include committing.yaml
steps:
  # include branch.yaml
  # include choose-files.yaml
  # include nothing-to-commit.yaml
  # include prepare-commit.yaml
  - { id: names, effect: read, run: "git for-each-ref --count=6 --sort=-committerdate --format='%(refname:short)' refs/heads" }
  - id: message
    agent:
      prompt: |
        Name a new branch for a commit, in ASCII and in the style of these: ${{ lines(steps.names.stdout).join(", ") }}
        # include commit-prompt.txt
      output:
        type: object
        required: [branch, subject, body]
        properties: { branch: { type: string, minLength: 1 }, subject: { type: string, minLength: 1 }, body: { type: string } }
  - id: name
    set: '${{ inputs.branch != "" ? inputs.branch : captureAll(steps.message.branch, r"\w+(?:[./-]\w+)*").join("-") }}'
  - id: commit
    run: |
      git switch --quiet --no-track -c ${{ steps.name }} || { echo "The branch could not be made. Nothing was committed."; exit 1; }
      take_back() { git symbolic-ref HEAD refs/heads/${{ steps.branch.stdout }}; git update-ref -d refs/heads/${{ steps.name }}; }
      # include commit.sh
        { take_back; echo "Git or one of its hooks refused the commit. Nothing was committed, and no branch was made."; exit 1; }
  # include after-commit.yaml
# include remove-index.yaml
reply: "Committed on the new branch ${{ steps.name }}: ${{ steps.report.stdout }}"
