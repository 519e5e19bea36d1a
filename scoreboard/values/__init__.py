"""Plain values that every layer shares, and how they are read from what people type."""
