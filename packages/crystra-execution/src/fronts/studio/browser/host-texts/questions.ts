export const QUESTIONS = {
  'This write began, but its end was never seen. The first try may have taken effect, so check before you retry it.':
    '这次写入已经开始，但没有看到它结束。第一次尝试可能已经生效，请先检查再重试。',
  'That has been answered already, or the run has ended.': '这个问题已经有人回答，或者运行已经结束。',
}
