from django.urls import path

from labs import views

app_name = "labs"
urlpatterns = [
    path("", views.index, name="index"),
    path("attempts/<id:attempt_id>/check/", views.check, name="check"),
    path("attempts/<id:attempt_id>/reveal/", views.reveal, name="reveal"),
    path("<slug:slug>/", views.lab, name="lab"),
    path("<slug:slug>/start/", views.start, name="start"),
]
