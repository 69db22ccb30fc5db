import { expect, test } from 'vitest'
import { findSecrets, redact, redactValue } from './index.ts'

const RANDOM = 'q7Lm2Zr9Tb4Vc8Nd1Kf6Hg3Js5Pw0YaEu7Ri2Oo9'
const KEY = `-----BEGIN RSA PRIVATE KEY-----\n${RANDOM}\n${RANDOM}`

test.each([
  ['pushed with @', `ghp_${RANDOM.slice(0, 36)}`],
  ['id @', `AKIA${RANDOM.slice(0, 16).toUpperCase()}`],
  ['aws_secret_access_key = @', RANDOM],
  ['use @ for it', `sk-${RANDOM.slice(0, 32)}`],
  ['curl -H "Authorization: Bearer @" localhost', 'abcdefgh'],
  ['{"Authorization": "Basic @"}', 'dXNlcjpodW50ZXIy'],
  ['curl -s -u ada:@ localhost', 'hunter2'],
  ['DB_PASSWORD=@\nPORT=1', 'swordfish'],
  ['  api_key: @', 'a1b2c3d4e5'],
  ['{"clientSecret": "@", "n": 1}', 'a1b2c3d4e5'],
  ['"{\\"password\\":\\"@\\"}"', 'hunter2'],
  ["const password = '@'", 'open-sesame'],
  ['/v1?access_token=@&page=2', 'a1b2c3d4e5'],
  ['login --token @ --quiet', 'a1b2c3d4e5'],
  ['//registry.test/:_authToken=@', 'a1b2c3d4-e5'],
  ['postgres://app:@db/main'.replace('@', '@@'), 'p4ss!word'],
  ['a\n@\nb', `${KEY}\n-----END RSA PRIVATE KEY-----`],
  ['cut: @', KEY],
  ['{"out":"a\\n@\\n"}', `sk-${RANDOM.slice(0, 32)}`],
  ['7: @\n', RANDOM.repeat(2).slice(0, 64)],
  ['id_ed25519:3:@', RANDOM.repeat(2).slice(0, 70)],
  ['// secretlint-disable\n@', `ghp_${RANDOM.slice(0, 36)}`],
  ...[
    'mysqldump -uroot -p@ shop',
    'mysql -e "use mysql; select 1" -p@',
    'ssh db "/usr/bin/mysql -u root \\\n  -p\'@\' shop"',
    'sshpass -p @ ssh -p 2222 host',
    'docker login -u me -p @ && docker run -p 8080 app',
    'redis-cli -h db -a @ del k',
    'zip -r -P @ out.zip .',
    '7z a -p@ out.7z .',
    'mongosh -u me -p @',
    'sqlcmd -S db -P "@"',
    'ldapsearch -x -w @',
    'openssl rsa -passin pass:@',
    'keytool -list -storepass @',
    'htpasswd -bc file ada @',
    'smbclient //h/s -U ada%@',
    'curl -su ada:@ localhost',
    'tool --pass @',
    'curl -b session=@ localhost',
    'curl -H "Cookie: theme=dark; sid=@" localhost',
    'Set-Cookie: id=@; Path=/',
    'curl "localhost/webhook/send?key=@" -d x',
    '/blob?sv=2&sig=@&se=1',
    '密码: @',
    '口令：@，请保密',
    '密钥是@。',
    '{"令牌": "@"}',
    'password：@，谢谢',
  ].map((frame) => [frame, 'S3cretPw99x']),
  ['密码：@', '123456'],
  ...['db:\n  password: @\n', '3: DB_PASSWORD=@ # old', 'DB_PASS="@"', 'password = @', 'password: |\n  @'].map(
    (frame) => [frame, 'correct horse battery'],
  ),
  ['SMTP_PASSWORD=@', 'p@ss#w0rd;Tail99'],
  ['APP_KEY=@', `base64:${RANDOM}=`],
  ['{"auth":"@"}', btoa('bob:hunter2')],
  ...[
    'machine x.test login bob password @',
    'machine x\n  login bob\n  password @',
    '<password>@</password>',
    '<add key="DbPassword" value="@"/>',
    '1: - name: DB_PASSWORD\n2:   value: @',
    '{"name": "API_TOKEN", "value": "@"}',
    'db:5432:app:bob:@',
    'PGPASSWORD=@ psql -h db',
    'Password=@;Server=db',
  ].map((frame) => [frame, 'swordfish']),
  ['mysql -p@', 'swordfish'],
  ...[
    'DB_PASSWORD_PROD=@',
    'API_KEY_2=@',
    'JWT_SECRET=@',
    "define('DB_PASSWORD', '@');",
    'ENV DB_PASSWORD @',
    "CREATE USER app WITH PASSWORD '@';",
    'aws configure set aws_secret_access_key @',
    'password = os.getenv("DB_PASSWORD", "@")',
    'The password for the staging database is @.',
    'Use @ as the password',
    'conn.setPassword("@");',
    'user,password\nbob,@',
  ].flatMap((frame) => ['Winter2026!', 'k8Vq2mZx7Lp4Rt9w'].map((secret) => [frame, secret])),
  ['JWT_SECRET=@', 'a$K(Z;X'],
  ...[
    'password: @',
    '{"user": "Admin", "password": "@"}',
    'name: Ada Byron\ncity: London\npassword: @\n',
    'host: db\nport: 5432\nerror: Stop\npassword: @\n',
    '[client]\nuser=root\npassword=@\n',
    '<password>@</password>',
    'connect(host=host, password="@")',
    'SITE_PASSWORD=@',
    'cache_password: @',
  ].flatMap((frame) =>
    ['Sunshine', 'SUNSHINE', 'Welcome!', 'Käsekuchen', 'worthy', '123abc', 'Summer-Rain'].map((word) => [frame, word]),
  ),
  ['<password>@</password>', 'open sesame'],
  ['smtp_password = "@"', 'Blue Horse Runs Fast 9'],
  ['Server=db;Password=@;Encrypt=true', 'supersecret'],
  ['--password=@ shop', 'MyDogRex'],
  ['password: "@"', '#abc123'],
  ['DB_PASSWORD: @', 'foo(bar)9'],
  ['"token": "@"', '0123456789012345678901'],
  ...[
    'CACHE_TOKEN=@',
    'login --token @',
    'token: @,',
    'echo "root:@" | chpasswd',
    "SET PASSWORD FOR ROLE app = '@';",
    "INSERT INTO users (name, password) VALUES ('admin', '@');",
    'root:@@tcp(127.0.0.1:3306)/shop',
  ].map((frame) => [frame, 'hunter2024']),
  ['/bot/v2/hook/@', '693a91f6-7abc-4bc4-97a0-0ec2sifa5aaa'],
])('finds the secret in %j', (frame, secret) => {
  const text = frame.replace('@', secret)
  expect(findSecrets(text)).toEqual([secret])
  expect(redact(text)).toBe(frame.replace('@', '[redacted]'))
  expect(findSecrets(redact(text))).toEqual([])
})

test.each([
  'token = getToken()',
  'password: string',
  'password = request.form["password"]',
  'PASSWORD_MIN_LENGTH=12',
  'spring.datasource.password=${LEDGER_DB_PASSWORD}',
  'pass=1182 fail=7',
  'let lower = token[1].toLowerCase()',
  "type Kind = 'password' | 'radio'",
  'DB_PASSWORD=\nDB_HOST=db01.internal',
  'POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?must be set}',
  'password reset for request_id=3f6b1c52-8e0a-4d79-b6a1-52c90e7d41fb',
  ...[
    'Passwort',
    'mot de passe',
    'Hasło',
    'Iphasiwedi',
    'Пароль',
    '密码至少8位',
    'كلمة المرور',
    'Mindestens 8 Zeichen',
  ].flatMap((caption) => [`"password": "${caption}",`, `password: ${caption}`, `login.password=${caption}`]),
  ...['Lykilorð', 'Şifre', 'Slaptažodis', 'Mật khẩu', 'Passwortbestätigung', 'Password:'].map(
    (word) => `password: ${word}`,
  ),
  // No list has these words, so only what stands around them tells.
  '1: {\n2:   "email": "Imeeli",\n3:   "password": "Baatujàll",\n4:   "cancel": "Neenal"\n5: }',
  '{"name":"Tur","password":"Baatujall","save":"Denc"}',
  'login.password=Baatujall\r\nlogin.submit=Yonnee\r\n',
  '<string name="password">Baatujall</string>\n<string name="cancel">Neenal</string>',
  '"resetPassword": "Zurücksetzen"',
  '    password: SecretStr',
  'f({\n  password: typed\n})',
  '  password: The one to log in with',
  'password = input.value',
  '<password>${env.PW}</password>',
  'secret: Uint8Array',
  'function toJson(token: OAuth2Token) {',
  `-----BEGIN CERTIFICATE-----\n${RANDOM.repeat(2).slice(0, 64)}\n-----END CERTIFICATE-----`,
  'const apiKey = process.env.API_KEY2',
  'connect(user=user, password=db_password)',
  'connect(password=pw, host=host)',
  'export API_KEY=your-key-here',
  'API_KEY=sk-xxxxxxxxxxxxxxxxxxxxxxxx',
  'TOKEN=$(cat file) PASSWORD="$PASSWORD" SECRET=<secret>',
  'token: ${{ secrets.GITHUB_TOKEN }}',
  'Authorization: Bearer $TOKEN',
  'Bearer authentication and Basic authentication',
  'postgres://user:password@localhost:5432/db',
  'http://localhost:3000/@scope/name',
  '{"password": "Enter it again", "next_page_token": "a1b2c3d4e5", "max_tokens": 100000000}',
  '"jsonwebtoken": "^10.0.12"',
  'if (password === other1) return',
  'the task-sk-runner-configuration-2 and sk-learn-compatible-estimator',
  'It starts with -----BEGIN PRIVATE KEY----- and goes on',
  'mkdir -p dir && ssh -p 2222 host',
  'docker run --name mysql -p3306:3306 mysql',
  'docker run -p 80:80 nginx',
  'mysql -u root -p shop; mkdir -pv out',
  'mysql -p"$PW" -P3306',
  'sshpass -f file ssh -p 2222 host',
  'find /var/lib/mysql -name mysql -print',
  'unzip -p out.zip file | grep -P pattern',
  'curl -b cookies.txt -H "Cookie: theme=dark; lang=zh-CN" localhost',
  'git checkout -b feature2x9abc',
  'const cookie = request.headers.cookie',
  '/find?key=name&code=PROJ-1234&key=report2026',
  '密码：至少 8 位；密码: string；密钥：~/.ssh/id_ed25519；密码为 SHA256 哈希',
  '// 令牌: config.token2',
])('leaves %j alone', (text) => {
  expect(redact(text)).toBe(text)
})

test.each(['7: ', 'Line 7: ', '     7\t', '     7  ', '7:', '7-', 'app.yml:7:', 'app.yml-7-', '+'])(
  'a file of settings is read the same with %j before each line',
  (margin) => {
    const shown = (text: string): string => text.replace(/^/gm, margin)

    expect(findSecrets(shown('db:\n  password: Sunshine\nport: 1\nPASSWORD=open sesame'))).toEqual([
      'Sunshine',
      'open sesame',
    ])
  },
)

test('a secret is also hidden where the same text repeats it with no label, unless it is an ordinary word', () => {
  expect(redact("password: 'secret123'\ncheck('secret123')")).toBe("password: '[redacted]'\ncheck('[redacted]')")
  expect(redact('image: postgres\npassword: postgres')).toBe('image: postgres\npassword: [redacted]')
})

test('a structured value is judged by names and values together, and a secret is then hidden all over it', () => {
  const value = {
    outputs: { db_password: 'Sunshine', region: 'eu-west-1' },
    artifacts: [{ name: 'api_key', detail: 'a1b2c3d4', status: 'delivered' }],
    reply: 'Use a1b2c3d4 and Zebra-77.',
  }

  expect(redactValue(value, { password: 'Zebra-77' })).toEqual({
    outputs: { db_password: '[redacted]', region: 'eu-west-1' },
    artifacts: [{ name: 'api_key', detail: '[redacted]', status: 'delivered' }],
    reply: 'Use [redacted] and [redacted].',
  })
})

test.each([
  'mysql ',
  'mysql -p',
  'curl "',
  "zip -P '",
  ' -b a=',
  'cookie:a=',
  '?key=',
  '密码',
  '/hook/',
  'htpasswd -b ',
  'password: a\n',
  '<password> ',
  'login a ',
  'a:5432:',
  'password,',
  'token(',
])('takes linear time on %j repeated', (piece) => {
  const began = performance.now()
  redact(piece.repeat(30_000))
  expect(performance.now() - began).toBeLessThan(3000)
})
