extends: [recommended-strict]
rules:
  # By default this closes each part of a composed schema, so it refuses sound examples. contract.js looks for stray fields.
  no-invalid-media-type-examples: {severity: error, allowAdditionalProperties: true}
