- id: push
  run: |
    # include push.sh
      { echo "The push was rejected. Nothing was changed."; exit 1; }
