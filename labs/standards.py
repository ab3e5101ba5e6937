"""What `check_content` asks of the bundled labs."""

from collections import Counter
from collections.abc import Iterator

from content.packs.entries import Finding
from content.packs.standards import Standards, translation_problems
from labs.models import Style
from labs.plan import parse_goals
from labs.proving import lab_problems


class LabStandards(Standards):
    def findings(self) -> Iterator[Finding]:
        for entry in self.entries:
            lab = entry.build()
            problems = lab_problems(lab, self.catalogue)
            yield from map(entry.locate, problems)
            if not (lab.summary and lab.hints and lab.explanation and lab.shortcuts):
                yield Finding(entry.place, "Give a summary, hints, an explanation and a shortcut that fails.")
            for goal in () if problems else parse_goals(lab.goals):
                yield from map(entry.locate, translation_problems(goal.texts))

    def summary(self) -> Iterator[str]:
        styles = Counter(entry.fields["style"] for entry in self.entries)
        yield f"Labs: {styles.total()} ({styles[Style.BUILD]} build, {styles[Style.REPAIR]} repair)"
