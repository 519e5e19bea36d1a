"""The pages around the board, one blueprint a subject."""
