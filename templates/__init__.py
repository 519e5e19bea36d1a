"""Jinja templates. A package only so that they ship inside `scoreboard`."""
