"""Plain data that every layer shares, with the limits and the refusals."""
