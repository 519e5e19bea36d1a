"""The pages that need no group."""
