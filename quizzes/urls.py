"""Where answers are sent."""

from django.urls import path

from quizzes.views import lesson_quiz, reports

app_name = "quizzes"
urlpatterns = [
    path("quiz/<slug:slug>/<id:revision_id>/", lesson_quiz.answer, name="answer_in_lesson"),
    path("quiz/<slug:slug>/retry/", lesson_quiz.retry, name="retry_lesson"),
    path("report/<id:answer_id>/", reports.report, name="report"),
]
