git config branch.${{ steps.branch.stdout }}.merge >/dev/null || follow=--set-upstream
GIT_TERMINAL_PROMPT=0 git push --quiet --recurse-submodules=check ${follow:-} -- ${{ steps.remote.stdout }} HEAD:refs/heads/${{ steps.branch.stdout }} ||
