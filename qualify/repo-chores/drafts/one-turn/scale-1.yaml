description: Set a service's replica count in its Kubernetes manifest
match:
  - set {service} to {replicas} replicas in the {environment} manifests
  - scale {service} to {replicas} replicas in the {environment} manifests
  - set the replicas of {service} to {replicas} in the {environment} manifests
  - in the {environment} manifests, set {service} to {replicas} replicas
inputs:
  service: { type: string, format: word }
  replicas: { type: integer, minimum: 0 }
  environment: { type: string, format: word }
steps:
  - id: path
    set: k8s/${{ inputs.environment }}/${{ inputs.service }}.yaml
  - id: manifest
    file: ${{ steps.path }}
  - require: steps.manifest.exists
    message: There is no manifest ${{ steps.path }}.
  - id: previous
    set: ${{ capture(steps.manifest.text, r"(?m)^  replicas:\s*(\d+)") }}
  - require: int(steps.previous) != inputs.replicas
    message: ${{ steps.path }} already has ${{ inputs.replicas }} replicas.
  - change: ${{ steps.path }}
    edits:
      - set: spec.replicas
        value: ${{ inputs.replicas }}
reply: Set ${{ inputs.service }} to ${{ inputs.replicas }} replicas (was ${{ steps.previous }}) in ${{ steps.path }}. Not applied to the cluster.
