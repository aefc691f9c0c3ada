from sheets.lists.reading import reading_of


def read_roster(data, encoding=None):
    return reading_of(data, encoding).players
