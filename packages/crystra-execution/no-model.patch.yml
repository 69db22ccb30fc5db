# Laid over terminal.patch.yml for a workflow with no agent step. These providers are most of the host's modules.
- { id: llm-pi-ai, disabled: true }
