"""Pictures for any Markdown text, kept in the database so that servers and backups need nothing else."""

import hashlib
import io
import re

import PIL.Image
from django.core.exceptions import ValidationError
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

MAX_MEGABYTES = 2
MAX_BYTES = MAX_MEGABYTES * 2**20
MAX_MEGAPIXELS = 25
# Raster formats only: an SVG can hold a script.
FORMATS = ("PNG", "JPEG", "GIF", "WEBP")
NAME = r"[0-9a-f]{64}\.(?:png|jpeg|gif|webp)"
# Texts and packs hold this address, so it cannot change.
ADDRESS = re.compile(rf"/lessons/images/({NAME})")


class Image(models.Model):
    """Named by its content, so its address never changes, is the same everywhere and cannot be guessed."""

    name = models.CharField(max_length=70, primary_key=True, editable=False)
    data = models.BinaryField()
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        verbose_name = _("image")
        verbose_name_plural = _("images")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("content:image", args=[self.name])

    @classmethod
    def from_bytes(cls, data: bytes) -> "Image":
        """An unsaved image, or a `ValidationError` that says why these bytes are not one."""
        if len(data) > MAX_BYTES:
            raise ValidationError(gettext("An image may be at most %d MB.") % MAX_MEGABYTES)
        return cls(name=f"{hashlib.sha256(data).hexdigest()}.{_verified_format(data)}", data=data)

    @property
    def content_type(self) -> str:
        return f"image/{self.name.rpartition('.')[2]}"

    def store(self) -> None:
        """Storing an image that is already there changes nothing."""
        Image.objects.bulk_create([self], ignore_conflicts=True)


def _verified_format(data: bytes) -> str:
    too_large = ValidationError(gettext("An image may have at most %d million pixels.") % MAX_MEGAPIXELS)
    try:
        with PIL.Image.open(io.BytesIO(data), formats=FORMATS) as picture:
            if picture.width * picture.height > MAX_MEGAPIXELS * 10**6:
                raise too_large
            # Pillow calls a phone's JPEG with a second picture inside an MPO.
            name = str(picture.format).lower().replace("mpo", "jpeg")
            # A few bytes can stand for millions of pixels, so those are never made.
            if name == "jpeg":
                picture.draft(None, (1, 1))
                picture.load()
            else:
                picture.verify()
            return name
    except PIL.Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError, IndexError) as error:
        raise ValidationError(gettext("An image must be an undamaged PNG, JPEG, GIF or WebP.")) from error
