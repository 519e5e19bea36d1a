"""The web app: small views that ask the store and the rules, and render templates."""
