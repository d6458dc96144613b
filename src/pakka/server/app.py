"""The web application."""

from fastapi import FastAPI
from starlette.types import ASGIApp, Lifespan

from pakka.server import browser_routes, client, public_routes
from pakka.server.budget import SharedBudget
from pakka.server.caller import AppState
from pakka.server.guard import Guard
from pakka.server.limiter import Limiter
from pakka.server.problems import DESCRIBED, answer_errors
from pakka.server.settings import Settings
from pakka.service.live.table_service import TableService
from pakka.service.setup import Hosting


def create_app(
    service: TableService, budget: SharedBudget, settings: Settings, lifespan: Lifespan[FastAPI]
) -> ASGIApp:
    api, limiter = create_api(lifespan), Limiter(settings.limits)
    hosting = Hosting(settings.password is not None, settings.public_url, client.build())
    api.state.pakka = AppState(service, limiter, settings, hosting)
    return Guard(api, settings, limiter, budget)


def create_api(lifespan: Lifespan[FastAPI] | None = None) -> FastAPI:
    # FastAPI's pages of docs load scripts from other sites, so only the description is served.
    app = FastAPI(
        title="Pakka",
        version="1",
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        responses=DESCRIBED,
        lifespan=lifespan,
    )
    for routes in (public_routes, browser_routes, client):
        app.include_router(routes.router)
    answer_errors(app)
    return app
