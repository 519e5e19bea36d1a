"""The organiser's pages of a tournament."""
