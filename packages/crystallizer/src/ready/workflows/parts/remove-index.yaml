finally:
  - { if: steps.index != null, effect: read, run: 'rm -f -- ${{ steps.index.stdout }}' }
