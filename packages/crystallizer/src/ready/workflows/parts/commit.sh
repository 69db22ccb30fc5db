GIT_INDEX_FILE=${{ steps.index.stdout }} git commit --quiet --cleanup=whitespace -m ${{ steps.message.subject }} -m ${{ steps.message.body }} ||
