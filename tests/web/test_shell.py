import gzip
import re
import struct

import pytest

from sheets.rules.settings import SETTINGS
from sheets.web.bundle import script


def test_the_manifests_icons_are_the_size_that_it_says(client):
    icons = client.get("/manifest.webmanifest").json["icons"]
    for icon in icons:
        assert "{}x{}".format(*struct.unpack(">II", client.get(icon["src"]).data[16:24])) == icon["sizes"]
    assert {icon["purpose"] for icon in icons} == {"any", "maskable"}


def test_the_app_fits_its_budget_with_room_for_a_game(client):
    paths = ["/", *re.findall(r"/assets/\w+/app\.js", client.get("/").text)]
    answers = [client.get(path, headers={"Accept-Encoding": "gzip"}) for path in paths]
    assert sum(len(answer.data) for answer in answers) < 47_000
    assert gzip.decompress(answers[1].data) == client.get(paths[1]).data


def test_an_old_page_is_never_given_this_releases_files(client):
    assert client.get("/assets/0123456789ab/app.js").text == "location.reload()"
    assert client.get("/assets/0123456789ab/page.css").status_code == 404


def test_the_rules_page_has_every_setting(client):
    assert re.findall(r'data-setting="(\w+)"', client.get("/rules").text) == list(SETTINGS)


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ('import { b } from "./a.js";', "imports itself"),
        ('import { c } from "./c.js";\nconst b = 2;', "both declare b"),
        ("export let b = 1;", "export let b"),
    ],
)
def test_the_bundler_refuses_what_it_would_get_wrong(tmp_path, source, complaint):
    (tmp_path / "a.js").write_text(source)
    (tmp_path / "c.js").write_text("const b = 1;\nexport const c = b;")
    with pytest.raises(ValueError, match=complaint):
        script(tmp_path / "a.js")


def test_short_names_leave_properties_and_words_alone(tmp_path):
    (entry := tmp_path / "a.js").write_text(
        "const longName = 1;\nconst keyName = 2;\n"
        'const word = { keyName: [...[longName]] };\nshow(word.keyName, "word");'
    )
    assert script(entry, short_names=True).content.decode() == (
        '"use strict";{const $a=1;const keyName=2;const word={keyName:[...[$a]]};show(word.keyName,"word");}'
    )
