"""How much of a lab is met by doing nothing."""

from statistics import fmean

from content.yaml_nodes import Node
from labs.grading import Grader
from labs.models import Lab
from labs.plan import parse_goals, parse_moments
from lessons.examples.declaration import parse_files
from sandbox.creating import prepare_cluster
from simulator import Cluster


def starting_score(lab: Lab) -> float:
    """A goal such as "nothing else is changed" holds from the start."""
    start = prepare_cluster(parse_files(Node.parse(lab.files)), lab.setup)
    grader = Grader(parse_goals(lab.goals), parse_moments(lab.moments), start)
    return fmean(grader.grade(Cluster.load(start.dump())))
