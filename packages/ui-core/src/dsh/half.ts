import { keepFocus } from '../focus.ts'
import base from '../styles/base.css'
import data from '../styles/data.css'
import graph from '../styles/graph.css'
import parts from '../styles/parts.css'
import type { Channel, Endpoints } from './channel.ts'
import type { BrowserContext } from './context.ts'
import { addStyle, defineSmallHalf, type Half } from './mount.ts'
import { translateQuestions } from './questions.tsx'

/** The browser half of a plugin that has pages, and a channel to its host half. */
export function defineHalf<Api extends Endpoints>(channel: Channel<Api>, mount: (ctx: BrowserContext) => void): Half {
  return defineSmallHalf(channel.name, (ctx) => {
    addStyle(ctx, base + parts + data + graph)
    ctx.effect(() => channel.open(ctx))
    ctx.effect(keepFocus)
    translateQuestions(ctx)
    mount(ctx)
  })
}
