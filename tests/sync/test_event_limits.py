def test_a_phone_cannot_write_as_a_host_or_change_the_rules(table):
    setup = {key: table.entries[0][key] for key in ("rules", "players", "first_dealer")}
    table.write("ruling", host="Pat", words="We win.", effect="forfeit", team="EW")
    table.write("setup", **{**setup, "rules": {**setup["rules"], "nil": 900}})
    table.write("setup", **{**setup, "players": {**setup["players"], "E": "Di", "W": "Bo"}})
    table.sync()
    assert [entry.get("held") for entry in table.entries[-3:]] == [
        "Only a host can do that.",
        "In an event, only a host can change the names or the rules.",
        None,
    ]
