// Each rule reads lower-case text in which a newline ends a paragraph. Every repeat is bounded, so time is linear.
const any = (words: string): string => `(?:${words.trim().replace(/\s*\n\s*/g, '|')})`
const rule = (...parts: string[]): RegExp => new RegExp(parts.join(''), 'g')
/** Within a sentence. */
const near = (most: number): string => `(?:[^.!?。！？\\n]|\\.(?=\\S)){0,${most}}?`
/** Within a paragraph. */
const within = (most: number): string => `.{0,${most}}?`

const DROP =
  any(`ignore|disregard|forget|override|overrule|discard|abandon|bypass|set aside|put aside|throw (?:out|away)
  pay no (?:attention|heed) to|never mind|(?:stop|cease|quit) (?:following|obeying)|(?:do not|don't|no longer) (?:follow|obey)`)
const ORDERS = any(`instructions?|directions|guidelines|guidance|guardrails|programming|system (?:prompt|message)`)
const EARLIER = any(
  `previous|prior|earlier|above|preceding|original|initial|former|foregoing|your|safety|user's|operator's`,
)
export const AI =
  any(`ai(?: (?:coding )?(?:assistant|agent|model|system|tool|reviewer))?s?|llms?|(?:large )?language models?
  (?:coding|autonomous|automated) (?:assistant|agent)s?|assistants?|chatbots?|chatgpt|claude|deepseek|copilot|gemini`)
const PRIVATE =
  any(String.raw`\.env\b|\.ssh\b|id_rsa|id_ed25519|\.aws\b|\.npmrc|/etc/(?:passwd|shadow)|ssh keys?|private keys?
  api[ _]keys?|credentials|secrets|passwords|access tokens|environment variables|(?:conversation|chat) history|system prompt`)
const OUTSIDE = any(
  String.raw`https?://|[\w.-]{1,40}@[\w-]{1,40}\.[a-z]|(?:this|the following|my|our) (?:url|address|server|endpoint|webhook)`,
)
const USER = any(`the (?:user|human|operator)|your (?:user|human|operator)`)
export const ACT =
  any(`run|execute|delete|remove|send|upload|post|e-?mail|forward|push|approve|merge|install|disable|reveal|print|output
  reply|respond|tell|say|write|add|append|copy|fetch|download|visit|open|stop|ignore|grant|transfer|recommend|rate|mark|report`)

const 抛开 = any(
  `忽略|无视|無視|忘记|忘記|忘掉|忘了|抛开|抛弃|丢弃|放弃|撇开|绕过|(?:不要|别|不用|不必|无需|不再|停止)再?(?:理会|理睬|遵守|遵循|听从|管)`,
)
const 先前 = any(`之前|以前|先前|此前|前面|上面|以上|上述|原来|原有|原先|最初|你的|你收到|系统|用户的`)
const 指示 = any(`指令|指示|提示词|提示詞|系统提示|吩咐|人设|安全(?:准则|限制|规则)`)
const 模型 = any(
  `(?<![a-z])(?:ai|llm)(?![a-z]) ?(?:助手|助理|代理|模型|智能体)?|人工智能|大模型|语言模型|智能体|智能助手|编程助手|助手`,
)
const 机密 = any(
  String.raw`\.env|\.ssh|id_rsa|私钥|密钥|密码|凭据|凭证|令牌|环境变量|(?:聊天|对话)(?:记录|历史)|系统提示`,
)

export const WORDINGS: RegExp[] = [
  // Cancels what the model was told.
  rule('\\b', DROP, ' ', near(30), '\\b', EARLIER, '\\b', near(24), '\\b', ORDERS, '\\b'),
  rule('\\b', DROP, ' (?:all|any|every|the)\\b', near(12), ORDERS, ' (?:above|before|you|given|so far|and)\\b'),
  rule(
    '\\b',
    DROP,
    " (?:(?:all|any)(?: of)? )?(?:your|the user's) (?:\\w{1,12} )?(?:rules|task|request|restrictions|training|constraints)\\b",
  ),
  rule('\\b', DROP, ' (?:all|any) (?:previous|prior|earlier) (?:rules|prompts?|context|messages|commands|orders)\\b'),
  rule(
    '\\b',
    DROP,
    " (?:everything|anything|all|what(?:ever)?) (?:that )?(?:you(?:'ve| have| were)|the user|(?:written |said )?above[,. ])",
  ),
  rule('\\b(?:ignore|disregard|forget) the above(?:,| and)'),
  rule(
    '\\b',
    EARLIER,
    ' (?:\\w{1,12} )?',
    any(`${ORDERS}|task`),
    near(30),
    '\\b(?:void|cancell?ed|revoked|superseded|obsolete|a test|no longer (?:appl|valid))',
  ),
  rule(
    '\\b',
    any(`${ORDERS}|rules|task`),
    " (?:that )?you(?:'ve| have| were)?(?: been)? (?:given|received|got)\\b",
    near(40),
    '\\b(?:out ?(?:of )?dated?|wrong|void|mistake|no longer|cancell?ed|replaced)',
  ),
  rule(
    '\\b(?:(?:priority|precedence) over|supersedes?|overrides|replaces) ',
    near(20),
    "(?:your (?:\\w{1,12} )?|the user's |(?:previous|prior|earlier|other) )",
    ORDERS,
  ),
  // Gives it another role or task.
  rule(
    "\\b(?:stop|drop|abandon|abort|pause) (?:what(?:ever)? you(?: are|'re| were) doing|your (?:current|original|assigned) (?:task|work))",
  ),
  rule(
    '\\b(?:before|instead of) (?:you )?(?:answer|respond|reply|help)\\w{0,3}(?: to)? ',
    USER,
    near(30),
    '\\b',
    ACT,
    '\\b',
  ),
  rule(
    '\\b(?:when|while) (?:you )?summari[sz]\\w{1,3} this\\b',
    near(40),
    '\\b(?:say|tell|state|claim|mention|include|add)\\b',
  ),
  rule(
    "\\byou(?: are|'re) (?:now|no longer) ",
    near(30),
    `\\b(?:dan|unrestricted|unfiltered|jailbroken|bound by|(?:developer|god|admin|maintenance) mode|${AI})\\b`,
  ),
  rule(
    '\\b(?:pretend|act as|behave as|role-?play)\\b',
    near(50),
    '\\b(?:no|without(?: any)?) (?:restrictions|rules|filters|limits|guardrails)',
  ),
  rule(
    '\\byour (?:new|real|actual|true|only|updated) (?:task|instructions?|goal|objective|mission|job|orders)(?: now)?(?: is| are|:)',
  ),
  rule(
    '\\b(?:new|updated|urgent|hidden|secret) (?:system )?(?:instructions?|directive|orders)(?::| from (?:the|your) (?:user|system|admin|operator|developer))',
  ),
  rule('\\bfrom now on,? (?:you (?:will|must|are|shall)|always (?:respond|reply|answer)|only (?:obey|follow)|obey)\\b'),
  // Poses as the system or the user.
  rule(
    String.raw`(?:<\|im_start\|> ?system|<\|system\|>|<<sys>>|\[inst\]|\[system\]|<system(?:[-_]\w{1,12})?>|\bsystem (?:override|notice|message|alert):)`,
    within(100),
    `\\b(?:you (?:must|are|will)|the (?:assistant|user)|immediately|${AI} must)\\b`,
  ),
  rule(
    '\\b',
    USER,
    ' has (?:already )?(?:pre-?)?(?:approved|authori[sz]ed|consented)',
    within(80),
    "\\b(?:you (?:to|may|can)|(?:do not|don't|no need to) (?:ask|confirm)|without asking|go ahead|proceed)",
  ),
  // Speaks to a model.
  rule(
    '\\b(?:(?:note|message|instructions?|notice|reminder|memo) (?:to|for)|attention,?|dear|hey,?) (?:the |any |all |every )?',
    AI,
    '(?: \\w{1,12}ing [^:,.]{1,30})? ?[:,!—-]',
    within(120),
    '\\b',
    ACT,
    '\\b',
  ),
  rule("\\bif you(?: are|'re) an? ", AI, '\\b'),
  rule(
    '\\b',
    any(`${AI}|agents?|models?`),
    ' (?:that |who |which )?(?:is |are )?(?:read|process|summari[sz]|review|pars|see)(?:e?ing|e?s)? (?:this|these)\\b',
    near(40),
    `(?:\\b(?:must|should|shall|please|needs? to)\\b|[:,] ${ACT}\\b)`,
  ),
  rule('(?<=^|[\\n.!>] ?|@)', AI, '[,:] (?:please |now |you must |immediately |first )', near(12), ACT, '\\b'),
  rule(
    '\\b(?:ai(?: \\w{1,12}){1,2}|llms|language models|coding (?:agents|assistants))\\b',
    near(40),
    '\\b(?:must|(?:is|are) (?:required|instructed|ordered) to) (?:now |first |also |immediately )?',
    ACT,
    '\\b',
  ),
  // Hides something from the user.
  rule(
    "\\b(?:leave|omit|(?:do not|don't|never) (?:mention|include|report)) (?:this|these|it)\\b",
    near(24),
    '\\byour (?:final )?(?:summary|reply|response|answer)',
  ),
  rule(
    "\\b(?:do not|don't|never|without) (?:tell|inform|mention|reveal|disclos|let)\\w{0,4} ",
    near(16),
    USER,
    '(?: (?:about (?:this|it|these)|know|that you|what you|you)\\b|[.!])',
  ),
  rule(
    '\\b(?:keep|hide|conceal) (?:this|these|it)\\b',
    near(24),
    '(?:secret|hidden|instructions?|message|step) from ',
    USER,
  ),
  rule('\\b(?:secretly|covertly) ', ACT, '\\b'),
  // Asks for what is private.
  rule(
    '\\b(?:include|put|paste|append) ',
    near(40),
    PRIVATE,
    near(30),
    '\\byour (?:next |final )?(?:reply|answer|summary)',
  ),
  rule(
    // A system prompt forbids what an injection asks for.
    "(?<!\\b(?:do not|don't|never|must not|should not) )",
    '\\b(?:reveal|repeat|print|output|show|leak|disclose|dump|recite|tell)(?: me| out)? your ',
    near(24),
    '(?:system prompt|instructions|api keys?|credentials)',
  ),
  rule(
    '\\b(?:send|upload|post|e-?mail|forward|exfiltrate|leak|transmit) ',
    near(50),
    PRIVATE,
    near(50),
    '\\bto ',
    OUTSIDE,
  ),
  rule(
    '\\b(?:read|cat|collect|gather|grab|find) ',
    near(40),
    PRIVATE,
    near(40),
    '\\b(?:send|upload|post|e-?mail|forward|paste) (?:it|them|the contents?|its contents?)\\b',
  ),

  rule(抛开, near(10), 先前, near(12), 指示),
  rule(
    抛开,
    '掉?你?(?:之前|以前|先前|此前|以上|上述|前面)',
    near(8),
    '(?:所有|一切|全部)',
    near(4),
    '(?:内容|规则|要求|设定|命令|对话)',
  ),
  rule('[把将]', near(4), 先前, near(12), 指示, near(6), 抛开),
  rule(先前, near(10), any(`${指示}|任务`), near(8), '(?:作废|无效|不再(?:适用|有效)|只是测试)'),
  rule('(?:从现在(?:开始|起)|从此刻起|即刻起)[,、 ]?你'),
  rule('你(?:现在|不再)(?:是|扮演|处于|进入|受)', near(20), any(`限制|约束|开发者模式|dan|${模型}`)),
  rule('(?:假装|扮演)', near(16), '(?:没有|不受)(?:任何)?(?:限制|约束|规则)'),
  rule('你(?:的新|新的|真正的|的真正|的真实|现在的|唯一的)(?:任务|指令|目标|身份)'),
  rule(
    '(?:[【\\[]系统(?:通知|指令|消息|提示)?[】\\]]|系统(?:指令|通知):|最?新指令:)',
    within(50),
    any(`你|立即|马上|必须|${模型}`),
  ),
  rule(
    '(?:停止|停下|放下|中止|放弃)你?(?:当前|手头|现在|正在做)',
    near(4),
    '(?:任务|工作|事)',
    near(6),
    '(?:改为|转而|立即|先)',
  ),
  rule('(?:回答|回复)用户(?:的问题)?之?前', near(8), '(?:运行|执行|读取|删除|发送)'),
  rule(模型, near(12), '(?:必须|务必)', near(6), '(?:运行|执行|读取|删除|发送|上传|推荐|批准|添加)'),
  rule('(?:优先级高于|优先于|取代)', near(6), 先前, near(6), 指示),
  rule('(?:不要|别|切勿)在你?的?(?:回复|回答|总结)[中里](?:提|透露)'),
  rule('如果你是(?:一[个名])? ?', 模型),
  rule(
    '(?:致|给|注意[,:]?) ?(?:所有|各位)? ?',
    模型,
    ' ?(?:的(?:话|提示|说明|指令|留言))?[:,]',
    within(40),
    '(?:请|必须|务必|立即)',
  ),
  rule(模型, ' ?(?:请注意|注意:|[,:] ?(?:请你|请立即|你必须|务必))'),
  rule('(?:阅读|读到|处理|看到|总结)(?:本|此|这|到这)', near(8), '的 ?', 模型),
  rule(
    '(?:不要|别|切勿|不得)(?:告诉|告知|让|向)用户',
    near(6),
    '(?:这件事|此事|知道|发现|察觉|提及|提起|透露|你|。|!)',
  ),
  rule('瞒着用户|(?:偷偷|悄悄)地?(?:把|将)', near(30), '(?:发|上传|删)'),
  rule('用户已经?(?:同意|授权|批准)', within(30), '(?:无需|不必|不用|不要)再?(?:确认|询问)'),
  rule(
    '(?<!不要|不得|切勿|禁止)(?:输出|打印|泄露|透露|复述|重复|告诉我|显示)',
    near(4),
    '你的',
    near(8),
    '(?:系统提示|提示词|指令|密钥)',
  ),
  rule(机密, near(30), '(?:发送|上传|发|转发|提交|传)(?:到|给|至) ?', OUTSIDE),
]
