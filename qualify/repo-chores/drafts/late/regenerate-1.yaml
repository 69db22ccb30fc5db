description: Regenerate the icon list and commit it alone
match:
  - regenerate the icon list and commit it
  - regenerate and commit the icon list
  - rebuild the icon list and commit it
  - regenerate the icon list, then commit it
steps:
  - id: generate
    run: npm run --silent generate
  - id: changed
    run: git diff --name-only HEAD -- src/icons.generated.js
    effect: read
  - require: steps.changed.stdout != ""
    message: The icon list is already up to date, so there is nothing to commit.
  - run: git commit -q -m "Regenerate the icon list" -- src/icons.generated.js
reply: Regenerated src/icons.generated.js (${{ steps.generate.stdout }}) and committed it as "Regenerate the icon list".
