export const VERSIONS = {
  'New version': '新版本',
  'It does every turn that the old version did. Until you adopt it, the file stays as it is.':
    '旧版本能完成的每一轮，它都能完成。在你采纳之前，文件保持不变。',
  'You wrote or edited this file, so it is left as it is. Copy into it what you want of the new version, or adopt that, and a copy of your file is kept in .crystra/replaced.':
    '这个文件由你编写或编辑过，因此保持不变。你可以把新版本中需要的部分复制进去；也可以采纳新版本，你的文件会在 .crystra/replaced 中保留一份副本。',
  'Adopt the new version': '采纳新版本',
  'Keep a copy of my file, and adopt the new version': '保留我的文件副本，并采纳新版本',
  'Keep the old version': '保留旧版本',
  'The file as it is': '现有文件',
  'Version {number}': '第 {number} 版',
  'Version {number}, adopted': '第 {number} 版，已采纳',
  '{version} · first run {time}': '{version} · 首次运行于 {time}',
  '{version} · not run yet': '{version} · 尚未运行',
  'It has not run yet.': '它还没有运行过。',
}
