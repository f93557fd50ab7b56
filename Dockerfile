# Any Debian 12 or later will do.
ARG BASE=debian:trixie-slim

FROM ${BASE} AS python
RUN apt-get update \
    && apt-get install -y --no-install-recommends python3 \
    && rm -rf /var/lib/apt/lists/*

FROM python AS install
RUN apt-get update && apt-get install -y --no-install-recommends python3-venv
COPY . /source
RUN python3 -m venv /opt/gamester \
    && /opt/gamester/bin/pip install --constraint /source/constraints.txt /source

FROM python
COPY --from=install /opt/gamester /opt/gamester
RUN useradd --uid 10001 --home-dir /data gamester \
    && install -d -m 700 -o gamester -g gamester /data /data/backups
ENV PATH=/opt/gamester/bin:$PATH \
    GAMESTER_HOST=0.0.0.0 \
    GAMESTER_PORT=8000 \
    GAMESTER_DB=/data/tables.db
USER gamester
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=30s \
    CMD ["python", "-c", "import os, urllib.request as r; r.urlopen(f'http://127.0.0.1:{os.environ[\"GAMESTER_PORT\"]}/healthz')"]
# With no shell in between, the server itself gets SIGTERM and finishes what it has in hand.
CMD ["gamester", "serve"]
