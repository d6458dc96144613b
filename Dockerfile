# The first stage builds the browser client and fills a virtual environment. Only that is kept.
FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/pakka && /opt/pakka/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.13-slim
COPY --from=build /opt/pakka /opt/pakka
RUN useradd --system pakka && install -d -o pakka /data
USER pakka
ENV PATH=/opt/pakka/bin:$PATH PAKKA_DB=/data/pakka.db
VOLUME /data
WORKDIR /data
EXPOSE 7255
HEALTHCHECK CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:7255/healthz')"]
ENTRYPOINT ["pakka"]
CMD ["serve", "--no-browser", "--host", "0.0.0.0"]
