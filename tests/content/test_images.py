"""Images: what is accepted, and how it is served."""

import io

import PIL.Image
import pytest
from django.core.exceptions import ValidationError

from content.markup.renderer import Renderer
from content.models import Image
from content.models.image import ADDRESS, MAX_BYTES


def picture(format="PNG", size=(4, 3), mode="RGB"):
    output = io.BytesIO()
    PIL.Image.new(mode, size).save(output, format)
    return output.getvalue()


@pytest.mark.parametrize("format", ["PNG", "JPEG", "GIF", "WEBP"])
def test_a_stored_image_is_served_as_it_came_and_cached_for_good(db, client, format):
    image = Image.from_bytes(picture(format))
    image.store()

    response = client.get(image.get_absolute_url())

    assert (response.content, response["Content-Type"]) == (picture(format), f"image/{format.lower()}")
    assert "immutable" in response["Cache-Control"]
    assert response["X-Content-Type-Options"] == "nosniff"


def test_the_same_bytes_are_stored_once(db):
    Image.from_bytes(picture()).store()
    Image.from_bytes(picture()).store()

    assert Image.objects.count() == 1


def test_markdown_shows_an_image_by_its_address():
    image = Image.from_bytes(picture())

    html = Renderer({}).inline(f"![A Pod]({image.get_absolute_url()})")

    assert html == f'<img alt="A Pod" src="{image.get_absolute_url()}">'
    assert ADDRESS.findall(html) == [image.name]


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        pytest.param(b"<svg xmlns='http://www.w3.org/2000/svg'/>", "undamaged PNG", id="a vector image"),
        pytest.param(picture("BMP"), "undamaged PNG", id="another raster format"),
        pytest.param(picture(size=(99, 99))[:60], "undamaged PNG", id="cut short"),
        pytest.param(picture() + bytes(MAX_BYTES), "at most 2 MB", id="too many bytes"),
        pytest.param(picture(size=(6000, 5000), mode="1"), "million pixels", id="too many pixels"),
    ],
)
def test_anything_but_a_modest_raster_image_is_refused(data, reason):
    with pytest.raises(ValidationError, match=reason):
        Image.from_bytes(data)
