description: 发布一篇草稿
match:
  - 发布草稿 {slug}
  - 把草稿 {slug} 发布出去
  - 发布 {slug} 这篇草稿
  - publish the draft {slug}
inputs:
  slug: { type: string, format: word }
steps:
  - change: content/drafts/${{ inputs.slug }}.md
    edits:
      - set: draft
        value: false
  - run: git mv -- content/drafts/${{ inputs.slug }}.md content/posts/${{ inputs.slug }}.md
reply: "已将 ${{ inputs.slug }} 移到 content/posts/${{ inputs.slug }}.md，并设为 `draft: false`。改动尚未提交。"
