from pakka.service.tables import actions as a
from tests.service.scenes import Scene


def test_a_chat_line_keeps_the_label_that_it_was_said_under():
    scene = Scene("Aino").start()
    for person in ("first", "second"):
        scene.does(person, a.Watch("Oiva"))
    scene.does("second", a.Say("Saako tulla?"))
    scene.does("second", a.Claim(2))
    scene.does("Aino", a.Decide(scene.number("second"), approve=True))
    scene.does("second", a.Say("Kiitos"))
    said = [(line.name, line.number, line.watching) for line in scene.table.chat.lines if line.text]
    assert said == [("Oiva", 2, True), ("Oiva", None, False)]
