"""The pages that also work without a group: the first page, the rules, the scoresheet and more."""
