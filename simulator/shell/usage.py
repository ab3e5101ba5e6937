"""Tells a job that loops without end from one that has work to do, by the steps that it takes."""

import msgspec

from simulator.engine.engine import STEP_LIMIT

# The steps that a job may take within one simulated second: in the terminal, elsewhere, and once busy.
FOREGROUND_STEPS = 70_000
FEWEST_STEPS = 400
BUSY_STEPS = 100
# In the terminal, a loop that plainly has no way out is not given all of them.
ENDLESS_LOOP_STEPS = 15_000
# A job that may come to an end is given this many before it is treated as one that will not.
LONG_JOB_STEPS = 200_000
# Waking more often than this in a second, as `while sleep 0.01` does, is being busy too.
WAKE_LIMIT = 25
LONGEST_PAUSE = 6 * 3600


class Usage(msgspec.Struct, omit_defaults=True):
    """A busy job pauses for twice as long each time, so that it never starves the cluster."""

    since: float = 0
    instant: float = 0
    steps: int = 0
    wakes: int = 0
    pause: float = 0
    resumes_at: float = 0
    spent: int = 0
    is_endless: bool = False

    @property
    def is_busy(self) -> bool:
        return self.pause > 0

    def give_up_on_endless_loop(self) -> None:
        """Call it between the rounds of such a loop in the terminal: more of them would only repeat these."""
        if self.steps >= ENDLESS_LOOP_STEPS:
            self.steps = FOREGROUND_STEPS

    def move_to(self, now: float) -> None:
        if now >= self.since + 1:
            if now != self.resumes_at:
                self.pause = self.spent = 0
            self.spent += self.steps
            self.since, self.steps, self.wakes = now, 0, 0
        self.wakes += now != self.instant
        self.instant = now

    def is_over(self, steps_of_command: int) -> bool:
        may_end = not self.is_endless and self.spent < LONG_JOB_STEPS
        # Many new jobs at once must still leave half of the command's budget to the controllers.
        left = STEP_LIMIT // 2 - steps_of_command
        if self.is_busy and not (may_end and left > 0):
            return self.steps >= BUSY_STEPS
        share = left * 8 if may_end else left // 6
        return self.wakes > WAKE_LIMIT or self.steps >= max(FEWEST_STEPS, share)

    def take_pause(self) -> None:
        self.is_endless |= self.wakes > WAKE_LIMIT
        self.pause = min(self.pause * 2 or 1, LONGEST_PAUSE)
        self.resumes_at = self.instant + self.pause
