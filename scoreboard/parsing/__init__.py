"""Reading what people type or tap: text in, a value of the model or a refusal out."""
