"""/join/ is short, because players type it."""

from django.urls import path

from live.views import games, joining, phone, projector

app_name = "live"

urlpatterns = [
    path("join/", joining.join, name="join"),
    path("join/<uuid:game_id>/", phone.play, name="play"),
    path("join/poll/", phone.poll, name="poll"),
    path("join/answer/", phone.answer, name="answer"),
    path("live/", games.games, name="games"),
    path("live/<uuid:game_id>/", projector.projector, name="projector"),
    path("live/<uuid:game_id>/pulse/", projector.pulse, name="pulse"),
    path("live/<uuid:game_id>/control/", projector.control, name="control"),
    path("live/<uuid:game_id>/players/", projector.players, name="players"),
    path("live/<uuid:game_id>/players/<id:player_id>/remove/", projector.remove, name="remove"),
    path("live/<uuid:game_id>/results/", games.results, name="results"),
    path("live/<uuid:game_id>/questions/<int:number>/", games.question, name="question"),
    path("live/<uuid:game_id>/questions/<int:number>/reopen/", projector.reopen, name="reopen"),
    path("live/<uuid:game_id>/delete/", games.delete, name="delete"),
]
