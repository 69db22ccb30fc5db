// All that Crystra assumes of DSH. The wraps, their order, the check at each start, doctor and docs/reference/seams.md follow
// this table. A seam's name begins with its owner, which `check-seams.ts` knows how to find.
import {
  confinesAtOnce,
  isFunction,
  isMap,
  isNumber,
  isPresent,
  isSyncFunction,
  opensChannel,
  presentsBoth,
  type Probe,
  takesNestedCalls,
  takesPluginMessages,
} from './probes.ts'

const EXECUTION = 'crystra-execution'
const KIT = 'runtime-kit'
const COORDINATOR = 'session-coordinator'
const CHARTER = 'work-charter'
const CSP = 'csp-runtime'
const ALL = [EXECUTION, KIT, COORDINATOR, CHARTER, CSP]
const WITH_PAGE = [EXECUTION, KIT, CHARTER]
const WITH_OWN_SESSIONS = [EXECUTION, CHARTER, CSP]

export interface Seam<Layer extends string = string> {
  neededBy: string[]
  /** A seam with no probe cannot be looked at before it is used. Only the version check and `qualify/` vouch for it. */
  probe: Probe | undefined
  purpose: string
  /** For a method that is wrapped: its layers, from the one next to the host's method to the outermost. */
  layers: Layer[]
}

const seam = <const Layer extends string = never>(
  neededBy: string[],
  probe: Probe | undefined,
  purpose: string,
  ...layers: Layer[]
): Seam<Layer> => ({ neededBy, probe, purpose, layers })

const { isArray } = Array
const UNPROBED = undefined
/** The page is probed in the browser, by ui-core's `dsh/needs.ts`. */
const IN_BROWSER = undefined

export const SEAMS = {
  // Methods that are wrapped, since the host has no hook there.
  // The kit's layer is outside a step's, so that a step cannot ask for another workspace's variables.
  'shell.resolve': seam(
    [EXECUTION, KIT, CHARTER],
    isSyncFunction,
    "Sets a command's input, variables, time limit and mode",
    'step input',
    'workspace variables',
    'charter mode',
  ),
  // The charter edits the host's own arguments, so it comes before the kit puts its launcher in front of them.
  'sandbox.confine': seam(
    [KIT, CHARTER],
    confinesAtOnce,
    "Holds a command to a charter's scope and the kit's rules",
    'charter scope',
    'kit rules',
  ),
  // The budget is outermost, so that nothing can lengthen a result after it is cut.
  'tools.applyFinalContent': seam(
    [KIT],
    isSyncFunction,
    'Catches results that skip the last hook',
    'injections',
    'budget',
  ),
  'subprocess.spawn': seam([EXECUTION], isSyncFunction, "Reads a step's output, and stops its command", 'whole output'),
  'sandboxPolicy.resolve': seam(
    [EXECUTION, KIT],
    isSyncFunction,
    "Applies a workspace's sandbox mode, and tells that a session is read-only",
    'workspace mode',
  ),
  'tools.executionMode': seam([KIT], isSyncFunction, 'Runs reads side by side', 'parallel reads'),
  'tools.sdkSchemas': seam([KIT], isSyncFunction, 'Hides deferred tools in code mode', 'hidden tools'),
  'Session.append': seam(ALL, isSyncFunction, 'Logs an event, less its secrets', 'redaction'),
  'BasicCompactionEngine.compactIfNeeded': seam([KIT], isFunction, 'Switches compaction off', 'switch'),
  'ToolResultPruner.pruneSession': seam([KIT], isSyncFunction, 'Switches pruning off', 'switch'),
  'PersistenceBackend.appendBatch': seam([EXECUTION], UNPROBED, "Keeps a run's own session off the disk", 'unsaved'),
  'sessionProjectionCache.write': seam([EXECUTION], UNPROBED, "Keeps that session's summary off the disk", 'unsaved'),

  // Private parts of the host.
  'sessionPersistence.coordinator.backend': seam([EXECUTION], UNPROBED, 'Finds what writes the logs'),
  'settings.document': seam(ALL, isPresent, 'Finds settings that stand in the wrong place'),
  'settings.registrations': seam(ALL, isMap, 'Tells which sections other plugins have claimed'),
  'settings.parse, documentPath': seam(ALL, UNPROBED, 'Finds a broken settings file, where there is a file'),
  'agentLoop.config.maxParallelToolCalls': seam([KIT], isNumber, 'Caps the calls that run side by side'),
  'a subprocess is held until its own waitForExit resolves': seam(
    [EXECUTION],
    UNPROBED,
    "Lets a step's background process outlive the host",
  ),
  'the host stops through listeners for SIGINT and SIGTERM': seam(
    [EXECUTION],
    UNPROBED,
    'Lets a command clean up after Ctrl-C',
  ),
  'a tool call has writable arguments': seam(
    [EXECUTION, KIT],
    UNPROBED,
    'Gives a tool values that the log must not hold',
  ),
  'loader entry._initTask': seam(ALL, UNPROBED, 'Tells when the other rows have mounted'),

  // Sessions and agents.
  'Session.events': seam(ALL, isArray, "Reads a live session's log"),
  'Session.surface.nodes': seam([EXECUTION, CHARTER], isPresent, 'Tells what the model can still see'),
  'Session.append (tool/code-dispatch)': seam([EXECUTION, KIT], takesNestedCalls, 'Logs nested calls'),
  'Session.append (source kind plugin)': seam(ALL, takesPluginMessages, "Marks a message as a plugin's"),
  'sessions.get': seam(ALL, isFunction, 'Finds a live session'),
  'sessions.list': seam([EXECUTION, KIT], isFunction, 'Finds the sessions that are open'),
  'sessions.flush': seam([EXECUTION, COORDINATOR, CHARTER], isFunction, 'Knows that a message is on disk'),
  'sessionQuery.readSession': seam([EXECUTION, COORDINATOR, CSP], isFunction, 'Reads a past session'),
  'sessionQuery.listSessions': seam([CSP], isFunction, 'Finds the last session'),
  'sessionQuery.readTitle': seam([COORDINATOR], isFunction, "Names a message's sender"),
  'sessionTitle.get': seam([COORDINATOR, CHARTER], isFunction, "Reads an open session's title"),
  'sessionTitle.rename': seam([...WITH_OWN_SESSIONS, COORDINATOR], isFunction, 'Titles a new session'),
  'workspaceRegistry.resolveByPath': seam(WITH_OWN_SESSIONS, isFunction, 'Lists a new session under its workspace'),
  'agents.get': seam(ALL, isFunction, 'Finds a live agent'),
  'agents.create': seam(WITH_OWN_SESSIONS, isFunction, 'Opens a session'),
  'agentDefaultModel.currentSelection': seam(WITH_OWN_SESSIONS, isFunction, 'Gives a new session its model'),
  'agentPresets.mount': seam(WITH_OWN_SESSIONS, isFunction, 'Gives a new session its tools'),
  'agent.followup': seam(ALL, isFunction, 'Opens a turn'),
  'agent.steer': seam([COORDINATOR], isFunction, 'Delivers a message into a turn'),
  'agent.inbox.splice': seam([COORDINATOR], isFunction, 'Queues a message'),
  'agent.inbox.remove': seam(ALL, isFunction, 'Withdraws a message'),
  'agent.inbox.nextTurn waits after a failed turn': seam(
    ALL,
    UNPROBED,
    'Goes on to a command that is queued behind it',
  ),
  'subagents.start': seam([EXECUTION], isFunction, 'Runs an agent step that has tools'),
  'llm.stream': seam([EXECUTION], isFunction, 'Asks the model for a draft, and runs an agent step without tools'),
  'llm.providerRetryPolicy': seam([EXECUTION], isFunction, 'Says when a failed request is sent again'),

  // Tools, and what they stand on.
  'tools.register': seam(ALL, isFunction, "Adds a plugin's tools"),
  'tools.get': seam(ALL, isFunction, 'Tells whether an agent has a tool'),
  'tools.execute': seam([EXECUTION, KIT], isFunction, 'Makes a nested call'),
  'tools.guard': seam([EXECUTION, KIT, CHARTER], isFunction, 'Denies a call'),
  'tools.presentAs (both)': seam(ALL, presentsBoth, 'Makes a direct call in code mode'),
  'approval.request': seam([EXECUTION], isFunction, 'Asks before a call'),
  'userQuestions.ask': seam(ALL, isFunction, 'Asks the person a question'),
  'jobs.onJobDone': seam([KIT, CHARTER], isFunction, 'Learns that a background command has ended'),
  'jobs.get': seam([CHARTER], isFunction, "Reads a background command's outcome"),
  'fs.readText': seam([EXECUTION, KIT], isFunction, 'Reads past the caps of the read tool'),
  'spillStore.saveText': seam([KIT], isFunction, 'Keeps the whole of a result that was cut'),
  "a command's spill file is a plain file at spillPath": seam([KIT], UNPROBED, 'Reads and redacts long output'),
  'the values of bash, read, write, edit, glob and grep': seam(WITH_PAGE, UNPROBED, 'Reads the results of stock tools'),
  "the arguments of the sandbox's runners": seam([KIT, CHARTER], UNPROBED, 'Adds and narrows writable folders'),
  "bubblewrap leads a confined command's process group": seam(
    [EXECUTION],
    UNPROBED,
    'Signals the shell alone, so its traps run',
  ),

  // The rest of the profile.
  'settings.register': seam(ALL, isFunction, "Reads a plugin's section of settings.yaml"),
  'the refresh and the lock file of settings.yaml': seam([KIT], UNPROBED, 'Saves a setting and keeps the comments'),
  'commands.register': seam(ALL, isFunction, 'Adds slash commands'),
  'skills.register': seam([EXECUTION, CHARTER], isFunction, 'Adds the skills for a charter and for saving a workflow'),
  'cmdlineArgs.get': seam([EXECUTION, KIT], isFunction, 'Tells that the crystra command started this host'),
  appExit: seam([EXECUTION], isFunction, 'Ends that host'),
  'loader.await': seam(ALL, isFunction, 'Waits until the profile has booted'),
  'the ids of the rows in terminal.patch.yml': seam([EXECUTION], UNPROBED, "Turns a profile's own front off"),
  'connection.rpc.handle': seam(WITH_PAGE, opensChannel, "Answers a browser half's calls"),
  'webServer.tapIndex': seam(ALL, isFunction, 'Tells the page that a host half is running'),
  'webServer.register': seam([EXECUTION], isFunction, "Serves Studio's code editor"),
  'webServer.registerUpgrade': seam(WITH_PAGE, isFunction, 'Tells the page of changes'),

  // What is imported. A plugin whose imports fail stands down too.
  'dsh-llm.createUserMessage': seam(ALL, isFunction, 'Makes a message'),
  'dsh-llm.isAgentLoopRequest': seam(ALL, isFunction, "Tells a turn's request from others"),
  'dsh-llm.freezeMessage': seam([EXECUTION, COORDINATOR], isFunction, 'Makes a message with a chosen id'),
  'dsh-llm.boundContextSummary': seam([KIT, COORDINATOR], isFunction, "Shortens a message's summary"),
  'dsh-llm.HarnessError': seam([KIT], isFunction, 'Fails a tool call with a code'),
  'dsh-agent.installModelSelection': seam(WITH_OWN_SESSIONS, isFunction, 'Gives a new session its model'),

  // Events. The host has no list of them to look in.
  'on agent/pre-step, llm/stream': seam(ALL, UNPROBED, "Answers a turn in the model's place"),
  'on tools/pre-execute, tools/execute, tools/post-execute, tools/result, approval/request': seam(
    ALL,
    UNPROBED,
    'Judges, records and shortens calls',
  ),
  'on system-prompt/assemble': seam([KIT, CHARTER], UNPROBED, 'Trims the request'),
  'on session/created, session/event, session/disposed': seam(ALL, UNPROBED, 'Follows sessions'),
  'on agent/created, agent/status, agent/turn-stopping, agent/disposed': seam(ALL, UNPROBED, 'Follows agents'),
  "a headless host awaits a plugin's disposal": seam(
    [EXECUTION],
    UNPROBED,
    'Counts its last turn, and prints an offer',
  ),
  'on agent/error, agent/request-error': seam(ALL, UNPROBED, 'Learns that a turn has failed'),
  'on agent/inbox/inserted, agent/inbox/claimed, agent/inbox/discarded': seam(ALL, UNPROBED, 'Follows queued messages'),
  'on internal/plugin': seam(ALL, UNPROBED, 'Finds rows that wait for a plugin which stood down'),

  // The web page.
  'page slots.inject, slots.register': seam(ALL, IN_BROWSER, 'Adds to the page'),
  'the slot conversation.input.dock': seam([EXECUTION], UNPROBED, "Shows a session's offers above its composer"),
  'the slot conversation.composer, and its entries': seam(
    [EXECUTION, KIT, CHARTER, CSP],
    UNPROBED,
    "Has DSH's own components draw a translated question or approval",
  ),
  'the entries assistant-step and turn-error of conversation.chat.node': seam(
    [EXECUTION],
    UNPROBED,
    "Has DSH's own components draw a run's closing words, translated and with their line breaks",
  ),
  'the attribute data-question-scroll': seam(
    [EXECUTION, KIT, CHARTER, CSP],
    UNPROBED,
    "Keeps a question's options in view",
  ),
  'page locale.getSnapshot, locale.subscribe': seam(ALL, IN_BROWSER, 'Follows the language'),
  'page connection.rpc.call': seam(ALL, IN_BROWSER, 'Calls the host half'),
  'page conversationEvents.register': seam(ALL, IN_BROWSER, "Shows a command's result in a new session"),
  'page sessions.list.getSnapshot, sessions.list.subscribe, sessions.open, sessions.scope': seam(
    ALL,
    IN_BROWSER,
    'Follows and opens sessions',
  ),
  'page dsh-client-ui-primitives': seam(ALL, IN_BROWSER, 'Draws buttons, inputs and icons'),
}

/** Every profile has these. Any other service may be left out of a profile, and its seams then do not count. */
export const REQUIRED_SERVICES = ['tools', 'agents', 'sessions']
