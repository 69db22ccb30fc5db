description: Publish a draft post
match:
  - 发布草稿 {slug}
inputs:
  slug: { type: string, format: word }
steps:
  - run: test ! -e content/posts/${{ inputs.slug }}.md
    effect: read
  - change: content/drafts/${{ inputs.slug }}.md
    edits:
      - replace: "draft: true"
        with: "draft: false"
  - run: mv content/drafts/${{ inputs.slug }}.md content/posts/
reply: 已发布 ${{ inputs.slug }}。
