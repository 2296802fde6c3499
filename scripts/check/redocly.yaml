extends: [recommended-strict]
telemetry: 'off'
rules:
  # The e-mail entities are part of the model, though no core call carries them.
  no-unused-components: 'off'
