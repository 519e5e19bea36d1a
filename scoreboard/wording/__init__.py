"""The rules' codes, actions, settings and debts, put into the current language."""
