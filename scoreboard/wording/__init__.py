"""Actions, refusals, settings, results and money in the current language; how players look."""
