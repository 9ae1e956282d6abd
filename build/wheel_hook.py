"""Compiles the catalogues before a wheel is made, as it is for `pip install` from a folder or from git."""

import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Catalogues(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)
        from game.text.languages import compile_all

        compile_all()
