- insert:
    - id: work-charter
      name: '@crystra/work-charter'
