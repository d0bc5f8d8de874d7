"""Describes or calls the function in a plugin's file. It runs as a process of its own.

Usage: runner.py describe|call FILE. Arguments come, and the answer goes, as JSON.
"""

import asyncio
import inspect
import json
import os
from pathlib import Path
import runpy
import sys
import traceback
from typing import Any, cast

from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

_MOST_CHARS = 20_000


def _function(path: Path, names: dict[str, Any]) -> Any:
    if not callable(function := names.get(path.stem)):
        raise TypeError(f"there is no function {path.stem}(), named like the file")
    if not inspect.getdoc(function):
        raise TypeError(f"{path.stem}() has no docstring to say what it does")
    for name, parameter in inspect.signature(function).parameters.items():
        if parameter.annotation is parameter.empty:
            raise TypeError(f"the parameter {name} has no type")
    return function


def _describe(path: Path, names: dict[str, Any]) -> dict[str, Any]:
    function = inspect.unwrap(_function(path, names))
    risk, read_only = names.get("RISK", "high"), names.get("READ_ONLY", False)
    if str(risk).strip().lower() not in ("low", "high"):
        raise TypeError('RISK has to be "low" or "high"')
    if not isinstance(read_only, bool):
        raise TypeError("READ_ONLY has to be True or False")
    return {
        "description": inspect.getdoc(function),
        "parameters": TypeAdapter(function).json_schema(),
        "reads_only": read_only,
        "is_high_risk": risk.strip().lower() == "high",
    }


def _call(path: Path, names: dict[str, Any]) -> dict[str, Any]:
    function = _function(path, names)

    def collect(**arguments: Any) -> dict[str, Any]:
        return arguments

    # Checked apart, so that an error inside the function is not taken for a bad argument.
    collect.__dict__ |= {"__signature__": inspect.signature(function, eval_str=True)}
    collect.__annotations__ = inspect.get_annotations(function, eval_str=True)
    try:
        arguments: Any = TypeAdapter(cast(Any, collect)).validate_json(
            sys.stdin.buffer.read()
        )
    except ValidationError as err:
        return {"unfit": "; ".join(f"{e['loc']}: {e['msg']}" for e in err.errors())}
    result = function(**arguments)
    result = asyncio.run(result) if inspect.iscoroutine(result) else result
    text = result or "" if isinstance(result, str | None) else to_json(result).decode()
    return {"text": text[:_MOST_CHARS], "is_words": isinstance(result, str | None)}


def main() -> None:
    """Answer on the real standard output, which the plugin's own printing cannot reach."""
    action, path = sys.argv[1], Path(sys.argv[2])
    out = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    sys.path.append(str(path.parent))
    try:
        names = runpy.run_path(str(path))
        answer = (_describe if action == "describe" else _call)(path, names)
    except Exception as err:  # noqa: BLE001  The household's code can raise anything.
        frames = traceback.extract_tb(err.__traceback__)
        lines = [f" on line {f.lineno}" for f in frames if f.filename == str(path)]
        answer = {"error": f"{type(err).__name__}{''.join(lines[-1:])}: {err}"}
    with out:
        json.dump(answer, out)


if __name__ == "__main__":
    main()
