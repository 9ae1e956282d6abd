"""Rows of earlier versions in today's form, where the schema's steps cannot reach: in a log, or in a damaged file."""

from typing import Any

Values = dict[str, Any]
_RUN = "rush-"  # Before version 5 a run had this before its game id, its seed for a deal, and its clock for a level.


def opening_fields(opening: str) -> list[str]:
    """See `logs.opening`. Each version has added fields at the end."""
    fields = opening.split(";")
    fields += ["1", "classic", "", ""][len(fields) - 6 :]
    if fields[0].startswith(_RUN) and len(fields) == 10:
        game, seed, version, practice, daily, clock, scoring = fields[:7]
        terms = f"clock: {clock or 'usual'}, generator: {version}"
        return [game.removeprefix(_RUN), "0", "", practice, daily, "", scoring, "rush", seed, terms]
    return fields


def upgraded(table: str, row: Values) -> tuple[str, Values]:
    """What the step to version 5 would make of a row, and the table that it then belongs in."""
    if table in ("games", "departed") and row["game"].startswith(_RUN):
        terms = f"clock: {row['level'] or 'usual'}, generator: 1"
        run = {"mode": "rush", "game": row["game"].removeprefix(_RUN), "seed": row["deal"], "terms": terms}
        return table, row | run | {"deal": "0", "level": None}
    if table == "attempts":
        kind, name, solved = row["kind"], row["name"], row["solved"]
        mode, terms = "puzzle", f"kind: {kind}, rating: {row['rating']}"
        if kind == "mistake":
            mode, terms = "mistake", f"name: {name}"
        blank = dict.fromkeys(("id", "deal", "seed", "moves", "clock", "helped", "hints", "undos", "heat"), 0)
        tried = {
            "played": row["at"],
            "boards": solved,
            "misses": 1 - solved,
            "daily": name if kind == "daily" else None,
        }
        return "departed", blank | tried | {"game": row["game"], "result": "over", "mode": mode, "terms": terms}
    return table, row
