"""Where images are served."""

from django.urls import re_path

from content import views
from content.models.image import NAME

app_name = "content"
urlpatterns = [re_path(rf"^(?P<name>{NAME})$", views.image, name="image")]
