# Python 3.11 serves both the bot and the worker, whose TensorFlow has no build for anything newer.
FROM python:3.11-slim-bookworm

ENV DESKHAND_CACHE=/opt/deskhand/cache \
    DESKHAND_HOME=/var/lib/deskhand \
    DESKHAND_HOST=0.0.0.0 \
    PATH=/opt/deskhand/venv/bin:$PATH \
    PIP_NO_CACHE_DIR=1 \
    UV_NO_CACHE=1

# git fetches the articles of a source that is a repository.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends git \
    && rm -rf /var/lib/apt/lists/*

RUN useradd --create-home --uid 10001 deskhand \
    && install -d -o deskhand -g deskhand /opt/deskhand \
    && install -d -o deskhand -g deskhand -m 700 /var/lib/deskhand
USER 10001

COPY requirements.lock /opt/deskhand/source/
RUN python -m venv /opt/deskhand/venv \
    && pip install --require-hashes --requirement /opt/deskhand/source/requirements.lock

COPY . /opt/deskhand/source/
# The worker's environment and the encoders are built in, so the container starts with no network.
RUN pip install --no-deps /opt/deskhand/source \
    && deskhand install

WORKDIR /var/lib/deskhand
VOLUME /var/lib/deskhand
EXPOSE 5005
HEALTHCHECK --start-period=180s \
    CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:5005/readyz')"]
ENTRYPOINT ["deskhand"]
CMD ["serve"]
