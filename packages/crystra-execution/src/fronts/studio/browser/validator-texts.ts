const LIMITS = {
  'must be >= {limit}': '不能小于 {limit}',
  'must be <= {limit}': '不能大于 {limit}',
  'must be > {limit}': '必须大于 {limit}',
  'must be < {limit}': '必须小于 {limit}',
  'must be multiple of {limit}': '必须是 {limit} 的倍数',
  'must NOT have fewer than {limit} characters': '不能少于 {limit} 个字符',
  'must NOT have more than {limit} characters': '不能多于 {limit} 个字符',
  'must NOT have fewer than {limit} items': '不能少于 {limit} 项',
  'must NOT have more than {limit} items': '不能多于 {limit} 项',
}

/** An input that breaks a limit is refused in the validator's words, which are not in our source as the host's texts are. */
export const VALIDATOR_TEXTS = Object.fromEntries(
  Object.entries(LIMITS).map(([english, chinese]) => [`The value {value} ${english}.`, `值 {value} ${chinese}。`]),
)
