"""Styles, scripts and icons. A package only so that they ship inside `scoreboard`."""
