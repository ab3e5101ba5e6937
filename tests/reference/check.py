"""Replays recorded cases on the simulator and counts the answers that match real Kubernetes.

Run from the project's root, with the project's Python:
python -m tests.reference.check [--diff] [--match TEXT] [--at-least PERCENT] [PATH...]
"""

import argparse
import sys
from pathlib import Path

from tests.reference.cases import RECORDINGS, read_cases
from tests.reference.replay import replay


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, default=RECORDINGS)
    parser.add_argument("--diff", action="store_true", help="show each difference")
    parser.add_argument("--match", default="", help="only cases whose name contains this")
    parser.add_argument(
        "--at-least", type=float, default=0, help="fail below this percentage of same answers"
    )
    arguments = parser.parse_args()

    cases = [case for path in arguments.paths for case in read_cases(path) if arguments.match in case.name]
    counted = [it for it in replay(cases) if it.simulated != it.real or not it.step.trivial]
    if not counted:
        print("no case matched")
        return 1
    wrong = [it for it in counted if it.simulated != it.real]
    for comparison in wrong:
        print(f"{comparison.case.name}: {comparison.label}")
        if arguments.diff:
            print(comparison.diff)

    total, same = len(counted), len(counted) - len(wrong)
    same_exit = sum(it.simulated[0] == it.real[0] for it in counted)
    crashes = sum(it.crashed for it in wrong)
    percent = 100 * same / total
    print(f"{len(cases) - len({it.case.name for it in wrong})}/{len(cases)} cases right in every step")
    print(
        f"{same}/{total} same answer ({percent:.1f}%), {same_exit}/{total} same exit code, {crashes} crashes"
    )
    return int(crashes > 0 or percent < arguments.at_least)


if __name__ == "__main__":
    sys.exit(main())
