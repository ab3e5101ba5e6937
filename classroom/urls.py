"""Classes, assignments and the gradebook."""

from django.urls import path

from classroom.views import assignments, classes, gradebook, learning, results, students, work

app_name = "classroom"
urlpatterns = [
    path("", learning.index, name="index"),
    path("join/<slug:code>/", learning.join, name="join"),
    path("tasks/<int:pk>/", learning.task, name="task"),
    path("tasks/<int:pk>/start/", learning.start, name="start"),
    path("new/", classes.create, name="new_class"),
    path("<int:pk>/", classes.overview, name="class"),
    path("<int:pk>/invite/", classes.invite, name="invite"),
    path("<int:pk>/settings/", classes.configure, name="settings"),
    path("<int:pk>/code/", classes.replace_code, name="replace_code"),
    path("<int:pk>/delete/", classes.delete, name="delete_class"),
    path("<int:pk>/gradebook/", gradebook.gradebook, name="gradebook"),
    path("<int:pk>/students/", students.index, name="students"),
    path("<int:pk>/students/roster/", students.preview, name="roster"),
    path("<int:pk>/students/enrol/", students.enrol, name="enrol"),
    path("<int:pk>/students/passwords/", students.reissue, name="reissue"),
    path("<int:pk>/students/<int:user_id>/readmit/", students.readmit, name="readmit"),
    path("<int:pk>/assign/<slug:kind>/", assignments.create, name="assign"),
    path("students/<int:pk>/", students.student, name="student"),
    path("students/<int:pk>/password/", students.reset_password, name="reset_password"),
    path("students/<int:pk>/remove/", students.remove, name="remove_student"),
    path("assignments/<int:pk>/", results.summary, name="assignment"),
    path("assignments/<int:pk>/edit/", assignments.edit, name="edit_assignment"),
    path("assignments/<int:pk>/delete/", assignments.delete, name="delete_assignment"),
    path("assignments/<int:pk>/questions/<int:revision_id>/", results.question, name="question"),
    path("assignments/<int:pk>/<int:user_id>/", work.work, name="work"),
    path("assignments/<int:pk>/<int:user_id>/cluster/", work.open_cluster, name="open_cluster"),
]
