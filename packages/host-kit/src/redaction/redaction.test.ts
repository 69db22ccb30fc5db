import { expect, test } from 'vitest'
import { findSecrets, redact } from './index.ts'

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
  ['mysql -p@', 'swordfish'],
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
])('takes linear time on %j repeated', (piece) => {
  const began = performance.now()
  redact(piece.repeat(30_000))
  expect(performance.now() - began).toBeLessThan(3000)
})
