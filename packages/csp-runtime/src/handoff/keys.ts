import { createPrivateKey, createPublicKey, generateKeyPairSync, type KeyObject } from 'node:crypto'
import { existsSync, mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { dshHome } from '@crystra/host-kit/home'
import { naming, readText, writeWhole } from '../files.ts'

const PREFIX = 'ed25519:'

const keyPath = (): string => join(dshHome(), 'crystra', 'csp-signing-key.pem')

/** This DSH home's key, made at first use. */
export function homeKey(): KeyObject {
  const path = keyPath()
  if (!existsSync(path)) {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
    const pem = generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' })
    try {
      writeWhole(path, String(pem), { isNew: true })
    } catch (error) {
      // Another process may have made it meanwhile.
      if (!existsSync(path)) throw error
    }
  }
  const pem = readText(path)
  return naming(path, () => createPrivateKey(pem))
}

/** The form in which a key is shown and trusted. */
export const publicKeyOf = (key: KeyObject = homeKey()): string =>
  PREFIX + createPublicKey(key).export({ format: 'jwk' }).x

export const isOwnKey = (text: string): boolean => existsSync(keyPath()) && publicKeyOf() === text

export const toPublicKey = (text: string): KeyObject =>
  createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x: text.slice(PREFIX.length) } })
