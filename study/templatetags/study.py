"""What other pages show of a learner's studies."""

from typing import Any

from django import template
from django.utils import timezone
from django.utils.text import Truncator

from accounts.models import User
from content.markup.renderer import plain_text
from study.charts import day_paths
from study.today import Today

register = template.Library()


@register.inclusion_tag("study/dashboard.html")
def dashboard(learner: User) -> dict[str, Any]:
    today = Today(learner, now=timezone.now())
    return {"today": today, "progress": today.progress, "paths": day_paths(today.progress.days)}


@register.filter
def excerpt(prompt: str) -> str:
    """Enough of a prompt's first paragraph to know the question by."""
    return Truncator(plain_text(prompt.partition("</p>")[0])).chars(140)
