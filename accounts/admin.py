"""Users, groups and invitations to teach, in the admin."""

from typing import Any

from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.models import Group
from django.db import models, transaction
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext as _

from accounts.ids import MultipleIdsField
from accounts.links import public_url
from accounts.models import InstructorInvitation, User
from accounts.retention import retained_records_of

admin.site.unregister(Group)


@admin.register(Group)
class GroupAdmin(auth_admin.GroupAdmin):
    formfield_overrides = {models.ManyToManyField: {"form_class": MultipleIdsField}}


@admin.register(User)
class UserAdmin(auth_admin.UserAdmin):  # type: ignore[type-arg]
    list_display = ["username", "is_guest", "is_staff", "date_joined", "last_login"]
    list_filter = ["is_guest", "is_staff", "is_active", "groups"]
    fieldsets = [
        (None, {"fields": ["username", "password", "is_guest"]}),
        *(auth_admin.UserAdmin.fieldsets or [])[1:],
    ]
    ordering = ["is_guest", "username"]
    formfield_overrides = GroupAdmin.formfield_overrides

    @transaction.atomic
    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Leaves out the records that classes retain, found by a trial run that is rolled back."""
        if any(retained_records_of(user) for user in objs if not user.deleted_at):
            self.message_user(
                request, _("Classes keep the name, the work and the grades of a deleted student.")
            )
        for user in objs:
            user.retain_records()
        listing = super().get_deleted_objects(objs, request)
        transaction.set_rollback(True)
        return listing


@admin.register(InstructorInvitation)
class InstructorInvitationAdmin(admin.ModelAdmin[InstructorInvitation]):
    list_display = ["invitee", "expires_at"]

    def has_change_permission(self, request: HttpRequest, obj: InstructorInvitation | None = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: InstructorInvitation, form: Any, change: bool) -> None:
        link = public_url(request, reverse("accounts:invitation", args=[obj.issue()]))
        advice = _("Send this link, which is shown only now and works once within seven days:")
        self.message_user(request, format_html("{} <code>{}</code>", advice, link))
