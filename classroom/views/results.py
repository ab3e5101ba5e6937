"""An assignment's results: in all, and for one question, which can be regraded."""

from django.contrib import messages
from django.db.models import QuerySet
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.http import LearnerRequest
from accounts.instructors import instructor_required
from classroom.grades import mean, scores_of
from classroom.item_analysis import analyse, item_key
from classroom.key_form import KeyForm
from classroom.models import Action, Assignment, Correction
from classroom.models.classroom import in_roll_order
from classroom.papers import sittings_of
from classroom.regrading import answers_in, regrade, with_key
from classroom.views.access import own_assignment, posted, require_form_methods
from quizzes.models import Answer


@require_safe
@instructor_required
def summary(request: LearnerRequest, pk: int) -> HttpResponse:
    assignment, now = own_assignment(request, pk), timezone.now()
    members = in_roll_order(assignment.classroom.members.all())
    scores = scores_of([assignment], [member.user_id for member in members], now=now)[pk]
    writing = set(sittings_of(assignment).open().values_list("attempt__user", flat=True))
    extended = {extension.member_id for extension in assignment.extensions.all()}
    rows = [
        {
            "member": member,
            "score": scores.get(member.user_id),
            "is_writing": member.user_id in writing,
            "is_missing": member.user_id not in scores and assignment.terms_for(member.user_id).is_over(now),
            "is_extended": member.pk in extended,
        }
        for member in members
    ]
    context = {
        "classroom": assignment.classroom,
        "assignment": assignment,
        "now": now,
        "rows": rows,
        "done": len(scores),
        "average": mean(scores.values()),
        "items": list(analyse(_first_answers(assignment)).values()),
        "corrections": assignment.corrections.select_related("revision", "made_by"),
    }
    return render(request, "classroom/assignment.html", context)


@require_form_methods
@instructor_required
def question(request: LearnerRequest, pk: int, revision_id: int) -> HttpResponse:
    assignment = own_assignment(request, pk)
    # A second click on Regrade, or an old link, names a key that has since been replaced.
    if not (answer := answers_in(assignment).filter(revision=revision_id).first()):
        if assignment.corrections.filter(revision=revision_id).exists():
            return redirect(assignment)
        raise Http404

    revision = answer.revision
    form = KeyForm(posted(request), revision, is_void=answer.is_void)
    if form.is_valid():
        correction = Correction(assignment=assignment, revision=revision, made_by=request.user)
        correction.action, correction.reason = form.cleaned_data["action"], form.cleaned_data["reason"]
        if correction.action == Action.CORRECT:
            correction.replacement = with_key(revision, form.key, correction.reason)
        regrade(correction)
        messages.success(
            request, _("Everyone has been regraded. Scores changed: %d.") % correction.papers_changed
        )
        return redirect(assignment)

    context = {
        "classroom": assignment.classroom,
        "assignment": assignment,
        "revision": revision,
        "item": analyse(_first_answers(assignment)).get(item_key(revision)),
        "is_void": answer.is_void,
        "form": form,
    }
    return render(request, "classroom/question.html", context)


def _first_answers(assignment: Assignment) -> QuerySet[Answer]:
    """A later attempt shows what was remembered of the first, and not how good the question is."""
    papers = assignment.papers.filter(number=1, attempt__user__memberships__classroom=assignment.classroom_id)
    return Answer.objects.filter(attempt__in=papers.values("pk"))
