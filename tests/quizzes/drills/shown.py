"""A drill as a learner sees it: the words, the code and the options, and nothing of how it was made."""

import html
import re
from dataclasses import dataclass

import yaml


def plain(markup):
    return html.unescape(re.sub(r"<[^>]+>", "", markup))


@dataclass(frozen=True)
class Shown:
    prompt: str
    code: str
    options: list[str]
    why: str

    @classmethod
    def of(cls, version):
        """From one language of a revision's content."""
        prompt, tag, code = version["prompt"].partition("<pre")
        options = [plain(option["text"]) for option in version["options"]]
        return cls(plain(prompt), plain(tag + code), options, plain(version["why"]))

    @property
    def documents(self):
        return list(yaml.safe_load_all(self.code))

    @property
    def document(self):
        return yaml.safe_load(self.code)

    @property
    def comments(self):
        return dict(re.findall(r"^# (\S+): (.*)$", self.code, re.MULTILINE))

    def find(self, pattern):
        """The groups of a pattern in the prompt, with numbers as numbers."""
        groups = [int(it) if it.isdigit() else it for it in re.search(pattern, self.prompt).groups()]
        return groups if len(groups) > 1 else groups[0]
