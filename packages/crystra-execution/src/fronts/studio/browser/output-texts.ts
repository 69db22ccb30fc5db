export const OUTPUT = {
  'It has printed nothing.': '它没有输出任何内容。',
  'Its condition was false': '它的条件不成立',
  'Exit code': '退出码',
  'Try {number}': '第 {number} 次尝试',
  'Page {page} of {pages}': '第 {page} 页，共 {pages} 页',
  'First page': '第一页',
  'Previous page': '上一页',
  'Next page': '下一页',
  'Last page': '最后一页',
}
