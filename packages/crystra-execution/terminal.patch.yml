# Laid over a profile when `crystra` starts it: its tools, rules and providers stay, and its own front goes.
- { id: headless-startup, disabled: true }
- { id: headless-runner, disabled: true }
- { id: hmr, disabled: true }
- { id: web-startup, disabled: true }
- { id: webserver, disabled: true }
- { id: web-runtime, disabled: true }
- { id: client-hmr, disabled: true }
- { id: modules, disabled: true }
- { id: connection, disabled: true }
- { id: api-gateway, disabled: true }
- { id: api-remotes, disabled: true }
- { id: client-runtime, disabled: true }
- { id: cordis-client-runner, disabled: true }
- { id: directory-picker, disabled: true }
- { id: plugin-inventory, disabled: true }
- { id: session-log-download, disabled: true }
- { id: message-feedback, disabled: true }
- { id: locale, disabled: true }
- { id: ui-theme, disabled: true }
- { id: ui-layout, disabled: true }
- { id: ui-renderer, disabled: true }
- { id: ui-sidebar, disabled: true }
- { id: ui-settings, disabled: true }
- { id: ui-settings-general, disabled: true }
- { id: ui-settings-models, disabled: true }
- { id: ui-settings-plugin-inventory, disabled: true }
- { id: ui-conversation, disabled: true }
- { id: ui-brand-official, disabled: true }
- { id: ui-attachment, disabled: true }
- { id: ui-tool, disabled: true }
- { id: ui-cordis, disabled: true }
- { id: ui-workflow-run, disabled: true }
- { id: ui-deliverables, disabled: true }
- { id: ui-workspace, disabled: true }
- { id: ui-input-trigger, disabled: true }
- { id: ui-commands, disabled: true }
- { id: ui-skill, disabled: true }
- { id: ui-subagent, disabled: true }
- { id: ui-reference, disabled: true }
- { id: ui-jobs, disabled: true }
- { id: ui-goal, disabled: true }
- { id: ui-message-feedback, disabled: true }
- { id: ui-model-selection, disabled: true }
- { id: ui-permission, disabled: true }
- { id: ui-agent-preset, disabled: true }
- { id: ui-settings-plugins, disabled: true }
- { id: ui-plan, disabled: true }
- { id: ui-user-questions, disabled: true }
- { id: ui-trajectory, disabled: true }
# With the plugin off or skipped, nothing would answer `crystra` and the host would idle for ever. The code is inline
# because a row's name is looked up from the profile. It looks at once, since a host that is ending drops its rows.
- insert:
    - id: crystra-roll-call
      name: >-
        data:text/javascript,export function apply(ctx) {
        const names = ['@crystra/execution', 'dsh-crystra/execution'];
        const rows = [...ctx.get('loader').entries()].filter((row) => names.includes(row.options.name));
        const tell = (type) => void process.send({ type }, () => {});
        if (rows.length === 0) tell('skipped');
        else if (rows.every((row) => row.disabled)) tell('off')
        }
