"""Each game's model, by `Rules.family`."""

from engine.solver.brazilian import BrazilianModel
from engine.solver.brown_recluse import BrownRecluseModel
from engine.solver.model import Model

MODELS: dict[str, type[Model]] = {"brown-recluse": BrownRecluseModel, "brazilian": BrazilianModel}
