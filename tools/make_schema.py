"""Writes assets/scenario.schema.json. Run it with the Python of `.venv` after changing a scenario's model."""

import json

from game.data import ASSETS
from game.storage import scenario_schema

if __name__ == "__main__":
    text = json.dumps(scenario_schema.full_schema(), indent=1) + "\n"
    path = ASSETS / "scenario.schema.json"
    path.write_text(text, encoding="utf-8", newline="\n")
    print(f"Wrote {path}")
