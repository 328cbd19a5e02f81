"""Stands in for `json` beside a planted mistake.

Those games are started hundreds of times, and importing the real module is most of each run.
"""


def dumps(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{dumps(key)}: {dumps(it)}" for key, it in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(dumps, value)) + "]"
    if isinstance(value, str):
        return '"' + value.replace("\\", "\\\\").replace('"', '\\"') + '"'
    return "null" if value is None else str(value).lower()
