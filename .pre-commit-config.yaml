# The checks that take seconds, with the versions in .venv. After a first scripts/test, switch
# them on with: .venv/bin/pre-commit install
repos:
  - repo: local
    hooks:
      - id: ruff
        name: ruff
        entry: .venv/bin/ruff check --fix
        language: system
        types: [python]
      - id: ruff-format
        name: ruff format
        entry: .venv/bin/ruff format
        language: system
        types: [python]
      - id: mypy
        name: mypy
        entry: .venv/bin/mypy
        language: system
        files: ^scoreboard/
        pass_filenames: false
      - id: imports
        name: the direction of imports
        entry: .venv/bin/lint-imports --no-logo
        language: system
        files: ^scoreboard/
        pass_filenames: false
      - id: biome
        name: Biome
        entry: scripts/lint-js --write
        language: system
        files: ^static/(css|js)/
        pass_filenames: false
