- id: behind
  effect: read
  run: |
    case $(git config branch.${{ steps.branch.stdout }}.merge || true) in
      "" | refs/heads/${{ steps.branch.stdout }} | refs/heads/${{ steps.main }}) ;;
      *) echo "This branch follows one of another name, so it is not clear where to push." ;;
    esac
    [ -z ${{ steps.pushed }} ] || git merge-base --is-ancestor ${{ steps.pushed }} HEAD ||
      echo "The remote has commits that this branch lacks, so a push would be rejected."
- { require: steps.behind.stdout == "", message: '${{ steps.behind.stdout }}' }
