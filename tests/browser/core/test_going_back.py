"""The server goes back to a copy, under phones that know more than the copy does."""

from tests.cli.test_commands import run


def test_an_open_board_goes_back_too_and_plays_on(make_phone, make_server, tmp_path):
    server, copy = make_server().start(), tmp_path / "copy"
    phone = make_phone(server=server)
    phone.sit_down()
    phone.play("win Anna").shows(0, 1, 1).settled()
    run("backup", "--instance", server.folder, copy)
    phone.play("win Anna, win Anna").shows(0, 3, 3).settled()
    server.kill()
    run("go-back", "--instance", server.folder, copy)
    server.start()
    phone.shows(0, 1, 1).ready()
    phone.play("win Bram").shows(1, 1, 2).settled()
