"""Editing an example and running it, in place."""

import re

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_http_methods
from django.views.decorators.vary import vary_on_headers

from accounts.http import Request
from accounts.limits.cpu import limit_worker_cpu
from content.problems import ContentError
from lessons.examples.declaration import parse_examples
from lessons.examples.forms import ExampleForm
from lessons.examples.running import as_script, leading_up_to, run_examples
from lessons.models import Lesson


@require_http_methods(["GET", "HEAD", "POST"])
@vary_on_headers("HX-Request")
@limit_worker_cpu
def edit(request: Request, slug: str, name: str) -> HttpResponse:
    """Nothing is kept: each run starts from the cluster that the lesson had built by this point."""
    lesson = get_object_or_404(Lesson.objects.visible_to(request.user), slug=slug)
    try:
        *earlier, example = leading_up_to(name, parse_examples(lesson.examples))
    except (ContentError, ValueError):
        raise Http404 from None

    form = ExampleForm(example, request.POST if request.method == "POST" else None)
    context = {"lesson": lesson, "name": name, "form": form}
    # Opening the editor does not give away what the reader is asked to predict.
    if form.is_valid() or (not form.is_bound and ("reset" in request.GET or not _is_predicted(name, lesson))):
        chain = [*earlier, form.edited_example() if form.is_bound else example]
        context |= {"run": run_examples(chain)[-1], "script": as_script(chain)}
    template = "lessons/edit_example.html#editor" if request.htmx else "lessons/edit_example.html"
    return render(request, template, context)


def _is_predicted(name: str, lesson: Lesson) -> bool:
    return bool(re.search(rf"(?m)^::\s*predict\s+{re.escape(name)}\s", f"{lesson.body_en}\n{lesson.body_ja}"))
