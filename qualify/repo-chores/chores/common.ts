import type { Repo } from '../repo.ts'

export const PEOPLE = ['ana', 'bo', 'chen', 'dev', 'eli', 'fay', 'gus', 'hal']
export const PAGES = ['install', 'usage', 'config', 'faq', 'api', 'plugins', 'deploy', 'limits', 'support']

export const versionIn = (repo: Repo): string => (JSON.parse(repo.read('package.json')) as { version: string }).version
