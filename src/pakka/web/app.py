"""The web application."""

from fastapi import FastAPI
from starlette.types import ASGIApp, Lifespan

from pakka.tables.hall import Hall
from pakka.web import client
from pakka.web.caller import Site
from pakka.web.guard import Guard
from pakka.web.hot_path import HotPath
from pakka.web.limiter import Limiter
from pakka.web.problems import DESCRIBED, answer_errors
from pakka.web.routes import history, learning, live, pad, setup, study, tables
from pakka.web.settings import Settings

PRIVATE = {
    "name": "private",
    "description": "For Pakka's own client. Any release may change these.",
}


def create_app(hall: Hall, settings: Settings) -> ASGIApp:
    api = create_api(lambda _api: hall.running())
    site = api.state.site = Site(hall, Limiter(settings.limits), settings)
    return Guard(HotPath(api, site), settings, site.limiter)


def create_api(lifespan: Lifespan[FastAPI] | None = None) -> FastAPI:
    # FastAPI's pages of docs load scripts from other sites, so only the description is served.
    app = FastAPI(
        title="Pakka",
        version="1",
        openapi_tags=[PRIVATE],
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        responses=DESCRIBED,
        lifespan=lifespan,
    )
    app.include_router(tables.router)
    for private in (live, setup, study, learning, pad, history):
        app.include_router(private.router, prefix="/api/ui", tags=[PRIVATE["name"]])
    app.include_router(client.router)
    answer_errors(app)
    return app
