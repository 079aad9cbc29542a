"""`bandolero check` reports every problem in scenario files and campaign files."""

import sys
from argparse import Namespace

from game.campaign import campaign_file
from game.errors import BadInput
from game.storage import catalogue, scenario_file


def run(args: Namespace) -> int:
    status = 0
    for name in args.files:
        try:
            title, found = _checked(name)
        except BadInput as error:
            found = [str(error)]
        if found:
            print(*found, sep="\n", file=sys.stderr)
            status = 2
        else:
            print(f"{name}: {title!r} is playable")
    return status


def _checked(name: str) -> tuple[str, list[str]]:
    """The title and the warnings of a file that loads. Raises BadInput for any other."""
    campaigns = {} if name in catalogue.paths() else campaign_file.paths()
    path = campaigns.get(name) or catalogue.find(name)
    if campaign_file.is_a_campaign(path):
        return campaign_file.load(path).spec.campaign, []
    scenario = scenario_file.load(path)
    return scenario.title, scenario_file.warnings(scenario, path)
