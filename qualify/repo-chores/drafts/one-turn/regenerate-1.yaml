description: Regenerate the icon list and commit it
match:
  - regenerate the icon list and commit it
  - regenerate and commit the icon list
  - rebuild the icon list and commit it
  - update the generated icon list and commit it
steps:
  - id: generate
    run: npm run --silent generate
  - id: changes
    run: git diff --name-only HEAD -- src/icons.generated.js
    effect: read
  - require: steps.changes.stdout != ""
    message: The icon list is already up to date, so there is nothing to commit.
  - run: git commit -m "Regenerate the icon list" -- src/icons.generated.js
reply: Regenerated src/icons.generated.js (${{ steps.generate.stdout }}) and committed it as "Regenerate the icon list".
