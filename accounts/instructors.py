"""The Instructor role: what it may do, who has it, and the pages that need it."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, cast

from django.apps import apps
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.db.models import Q
from django.http import HttpRequest, HttpResponse

from accounts.guests import current_account
from accounts.http import Arguments, LearnerRequest
from accounts.models import INSTRUCTORS, User


def update_group(*, using: str, **kwargs: Any) -> None:
    """After each migration, give the group exactly what models name in `instructor_permissions`."""
    granted = Q(pk=None)
    for config in apps.get_app_configs():
        codenames = [
            f"{action}_{model._meta.model_name}"
            for model in config.get_models()
            for action in getattr(model, "instructor_permissions", ())
        ]
        if codenames:
            # Django gets to the other apps' permissions only after this app's turn.
            create_permissions(config, verbosity=0, using=using)
            granted |= Q(content_type__app_label=config.label, codename__in=codenames)
    group, _is_new = Group.objects.using(using).get_or_create(name=INSTRUCTORS)
    group.permissions.set(Permission.objects.using(using).filter(granted))


def appoint(user: User) -> None:
    user.is_staff = True
    user.save(update_fields=["is_staff"])
    user.groups.add(Group.objects.get_or_create(name=INSTRUCTORS)[0])


def instructor_required(
    view: Callable[Concatenate[LearnerRequest, Arguments], HttpResponse],
) -> Callable[Concatenate[HttpRequest, Arguments], HttpResponse]:
    """A visitor or a guest is asked to sign in, and anyone else who is no instructor is refused."""

    @wraps(view)
    def wrapper(request: HttpRequest, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> HttpResponse:
        if (account := current_account(request)) is None:
            return redirect_to_login(request.get_full_path())
        if not account.is_instructor:
            raise PermissionDenied
        return view(cast(LearnerRequest, request), *args, **kwargs)

    return wrapper
