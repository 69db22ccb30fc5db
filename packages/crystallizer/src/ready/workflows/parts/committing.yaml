fallback: agent
atomic: true # If a hook rewrites files and then fails, they are put back.
lock: git
finally:
  - { if: steps.index != null, effect: read, run: 'rm -f -- ${{ steps.index.stdout }}' }
