"""Luck and the grade in a review, and the chart of grades in a person's history."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitors import seated
from tests.servers import Person

KEPT = "Object.keys(JSON.parse(localStorage.getItem('pakka.grades'))).length"


@pytest.mark.extended
def test_a_match_is_graded_once_and_its_grade_goes_with_it(browsers, server):
    aino = Person(server).create(rules={"target": 3}).start()
    aino.play_out()
    share = aino.info()["share"]
    review = aino.call("review", record=aino.call("share", share=share)["record"], seat=0)
    me, asked = seated(browsers, aino), []
    page, grade = me.page, me.words(f"grade.{review['grade']['name']}")
    page.on("request", lambda request: request.url.endswith("/grade") and asked.append(request))

    page.goto(f"{server.url}#/history")
    expect(me.text("history.latest_grade", grade=grade)).to_be_visible()
    page.get_by_role("link", name=me.words("review.title")).click()
    expect(me.text("grade.given", grade=grade)).to_be_visible()
    luck = page.get_by_role("row", name=me.words("luck.part.luck"))
    expect(luck).to_contain_text(f"{abs(review['breakdown']['luck']):.1f}")

    page.go_back()
    page.reload()
    expect(page.locator(".grades circle")).to_have_count(1)
    assert (len(asked), page.evaluate(KEPT)) == (1, 1)
    me.button("delete.verb").click()
    me.button("delete.verb", me.dialog).click()
    expect(me.text("history.empty")).to_be_visible()
    assert page.evaluate(KEPT) == 0
