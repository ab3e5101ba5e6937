"""Users, the invitations that make them the owner or an instructor, and what users own."""

import hashlib
import secrets
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any, ClassVar, Self
from zoneinfo import ZoneInfo

from django.conf import settings
from django.contrib.auth import models as auth
from django.db import models, transaction
from django.db.models.functions import Lower
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.retention import records_retained, retained_records_of

INSTRUCTORS = "Instructor"
INVITATION_LIFE = timedelta(days=7)


class UserQuerySet(models.QuerySet["User"]):
    @transaction.atomic
    def delete(self) -> tuple[int, dict[str, int]]:
        """Django does not call each user's `delete`."""
        users = list(self.all())
        for user in users:
            user.retain_records()
        # The filter may match the new placeholders, or no longer match users whose rows have moved.
        return models.QuerySet(User).filter(pk__in=[user.pk for user in users]).delete()


class UserManager(auth.UserManager["User"]):
    def get_queryset(self) -> UserQuerySet:
        return UserQuerySet(self.model, using=self._db)

    def get_by_natural_key(self, username: str | None) -> "User":
        """Names match in any case, through the same expression as their unique index."""
        return self.alias(folded=Lower("username")).get(folded=Lower(models.Value(username)))

    def create_guest(self, network: str = "", code: str = "") -> "User":
        return self.create_user(f"guest-{code or secrets.token_hex(12)}", is_guest=True, network=network)

    def owner_exists(self) -> bool:
        return self.filter(is_superuser=True).exists()


class User(auth.AbstractUser):
    is_guest = models.BooleanField(
        _("guest"), default=False, help_text=_("Has not signed up, and is known only by a browser's cookie.")
    )

    # A keyed hash of the sign-up date and IP address, used only to count new users.
    network = models.CharField(max_length=16, blank=True, editable=False, db_index=True)
    # As the user's browser last reported it.
    time_zone = models.CharField(max_length=64, blank=True, editable=False)

    # Set on a placeholder: an inactive user who holds the retained records of a deleted account.
    deleted_at = models.DateTimeField(null=True, blank=True, editable=False)

    objects: ClassVar[UserManager] = UserManager()

    class Meta:
        verbose_name = _("user")
        verbose_name_plural = _("users")
        constraints = [
            models.UniqueConstraint(
                Lower("username"),
                name="username_unique_in_any_case",
                violation_error_message=_("A user with that username already exists."),
            )
        ]

    def __str__(self) -> str:
        if self.deleted_at:
            return gettext("Deleted account")
        return gettext("Guest") if self.is_guest else self.username

    @transaction.atomic
    def delete(self, *args: Any, **kwargs: Any) -> tuple[int, dict[str, int]]:
        self.retain_records()
        return super().delete(*args, **kwargs)

    def retain_records(self) -> None:
        """Move the records that classes retain to a placeholder user. Deleting that user erases them."""
        if self.is_guest or self.deleted_at or not (records := retained_records_of(self)):
            return
        name = f"deleted-{secrets.token_hex(12)}"
        placeholder = User.objects.create_user(name, is_active=False, deleted_at=timezone.now())
        for rows in records:
            for row in rows:
                row.user = placeholder
            type(rows[0])._base_manager.bulk_update(rows, ["user"], batch_size=500)
        records_retained.send(User, user=self, placeholder=placeholder)

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone or settings.TIME_ZONE)

    @cached_property
    def is_instructor(self) -> bool:
        """The owner may teach too."""
        return self.is_superuser or (self.is_staff and self.groups.filter(name=INSTRUCTORS).exists())


class OwnerInvitationQuerySet(models.QuerySet["OwnerInvitation"]):
    def issue(self) -> str:
        """Return a new token, and withdraw any earlier one."""
        token = secrets.token_urlsafe(24)
        with transaction.atomic():
            self.all().delete()
            self.create(digest=_digest(token))
        return token

    def open_to(self, token: str) -> Self:
        return self.none() if User.objects.owner_exists() else self.filter(digest=_digest(token))


class OwnerInvitation(models.Model):
    """The one-time link that `kcna serve` prints. Only a digest is kept, so no backup gives it away."""

    digest = models.CharField(max_length=64, primary_key=True)

    objects = OwnerInvitationQuerySet.as_manager()

    def __str__(self) -> str:
        return self.digest


class InstructorInvitationQuerySet(models.QuerySet["InstructorInvitation"]):
    def open_to(self, token: str, *, now: datetime) -> Self:
        return self.filter(digest=_digest(token), expires_at__gt=now)


class InstructorInvitation(models.Model):
    """A link that works once. Deleting it withdraws it."""

    invitee = models.CharField(_("who it is for"), max_length=200)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    expires_at = models.DateTimeField(_("expires"), editable=False)

    objects = InstructorInvitationQuerySet.as_manager()

    class Meta:
        verbose_name = _("invitation to teach")
        verbose_name_plural = _("invitations to teach")

    def __str__(self) -> str:
        return self.invitee

    def issue(self) -> str:
        """Save the invitation, and return the token that is shown only this once."""
        token = secrets.token_urlsafe(24)
        self.digest, self.expires_at = _digest(token), timezone.now() + INVITATION_LIFE
        self.save()
        return token


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


class Submission(models.Model):
    """A recent form submission, with the redirect that answered it once there is one."""

    digest = models.CharField(max_length=64, primary_key=True)
    sent_at = models.DateTimeField(default=timezone.now, db_index=True)
    location = models.TextField(blank=True)
    cookies = models.JSONField(default=list)

    def __str__(self) -> str:
        return self.digest


class RateLimitEntry(models.Model):
    """A token bucket or a trusted code of `accounts.limits`. A bucket expires when it is full again."""

    key = models.CharField(max_length=40, primary_key=True)
    # Unix time, since the database adds fractions of a second to it.
    expires_at = models.FloatField()

    def __str__(self) -> str:
        return self.key


class Visibility(models.TextChoices):
    PUBLIC = "public", _("Everyone")
    PRIVATE = "private", _("Only its owner")


class Owned(models.Model):
    """Something that a user wrote. What ships with the app has no owner."""

    instructor_permissions: ClassVar[tuple[str, ...]] = ("view", "add", "change", "delete")

    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        verbose_name=_("owner"),
    )
    visibility = models.CharField(
        _("visibility"), max_length=10, choices=Visibility, default=Visibility.PUBLIC
    )

    class Meta:
        abstract = True
