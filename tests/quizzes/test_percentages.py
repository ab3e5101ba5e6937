from quizzes.percentages import percent_of, precise_percent_of


def test_pages_round_down_and_a_spreadsheet_shows_the_same_whole_number():
    for whole in range(1, 120):
        for part in range(whole + 1):
            expected = 100 * part // whole
            assert percent_of(part, whole) == percent_of(part / whole) == expected
            assert int(precise_percent_of(part / whole)) == expected


def test_a_spreadsheet_has_the_nearest_tenth():
    assert [precise_percent_of(share) for share in (2 / 3, 0.5, 0.7996, 1)] == [66.7, 50, 79.9, 100]
