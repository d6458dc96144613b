"""Ways to put a person in front of a chosen position."""

import pakka
from tests.browser.browsers import PHONE
from tests.browser.table.player import Player
from tests.servers import Person

NINE_NAMES = [
    "Väinämöinen Kalevalainen",
    "Väinämöinen Kalevalainen",
    "<img src=x onerror=f()>",
    "<b>Äijä</b> &amp; co",
    "🧖 Löylynheittäjä 🔥🔥🔥",
    "WWWWWWWWWWWWWWWWWWWWWWWW",
    "Marja-Liisa Hämäläinen",
    "Öljymäen Yrjö-Päiviö",
    "Jean-Pierre d'Årsta",
]


def reach(game, wanted, seed=0, **options):
    """The first position of a match between bots at which seat 0 is in turn and `wanted(view)`."""
    while True:
        match, bot = pakka.new_match(game, seed=seed, **options), pakka.bot("normal", seed=seed)
        while match.turn is not None:
            view = match.view(match.turn)
            if match.turn == 0 and wanted(view):
                return match
            match = match.play(bot.choose(view))
        seed += 1


def link(person):
    return f"{person.server.url}#/t/{person.table}/{person.token}"


OWN_DEVICE = ".link-answer button"  # the first answer to a personal link's question


def on_own_device(page):
    """Answers the question of the personal link that the page has just opened."""
    page.locator(OWN_DEVICE).first.click()
    return page


def as_owner(page, person):
    """The page begins as the person's own browser, which is quicker than their link's question."""
    remember = f"localStorage.setItem('pakka.token', '\"{person.token}\"')"
    page.add_init_script(f"if (origin != 'null') sessionStorage.began ??= {remember} ?? 1")
    return page


def arrive(browsers, person, screen=PHONE, language="en", autoplay=False, **options):
    """The person opens their table. Forced cards wait for a tap unless `autoplay`."""
    page = browsers.blank(screen, language, **options)
    if not autoplay:
        page.add_init_script("localStorage.setItem('pakka.autoplay', 'false')")
    url = f"{person.server.url}#/t/{person.table}"
    browsers.visit(as_owner(page, person), url).locator(".stage").wait_for()
    return Player(page)


def stop_the_clock(page):
    """From now on the page's timers run only as `page.clock` is told to run them."""
    page.clock.install(time=0)
    page.clock.pause_at(3600)


def full_table(server, names, game="rassi", **plan):
    """People in every seat, by seat, with the cards dealt."""
    host = Person(server, names[0]).create(game, **plan)
    people = [host, *(host.invite(name) for name in names[1:])]
    host.start()
    return people


def play_for(people, until):
    """Make the first legal move for whoever is in turn, until `until(their view)`."""
    while True:
        state = people[people[0].state()["view"]["turn"]].state()
        if until(state["view"]):
            return state["view"]
        if legal := state["view"]["legal_moves"]:  # an open page may play a forced card first
            assert people[state["seat"]].move(state["ply"], legal[0]).status_code in (200, 409)
