description: Set a service's replica count in one environment's Kubernetes manifests
match:
  - set {service} to {replicas} replicas in the {environment} manifests
  - set {service} to {replicas} replica in the {environment} manifests
  - scale {service} to {replicas} replicas in the {environment} manifests
  - in the {environment} manifests, set {service} to {replicas} replicas
inputs:
  service: { type: string, format: word }
  replicas: { type: integer, minimum: 0 }
  environment: { type: string, format: word }
steps:
  - id: manifest
    file: k8s/${{ inputs.environment }}/${{ inputs.service }}.yaml
  - require: steps.manifest.exists
    message: There is no ${{ inputs.environment }} manifest for ${{ inputs.service }}.
  - id: previous
    set: >-
      ${{ only(captureAll(steps.manifest.text, r"(?m)^  replicas: *(\d+)")) }}
  - require: int(steps.previous) != inputs.replicas
    message: ${{ inputs.service }} already has ${{ inputs.replicas }} replicas in the ${{ inputs.environment }} manifests.
  - change: k8s/${{ inputs.environment }}/${{ inputs.service }}.yaml
    edits:
      - set: spec.replicas
        value: ${{ inputs.replicas }}
reply: Set ${{ inputs.service }} to ${{ inputs.replicas }} replicas (was ${{ steps.previous }}) in k8s/${{ inputs.environment }}/${{ inputs.service }}.yaml. Not applied to the cluster.
