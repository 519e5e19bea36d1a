FROM python:3.11-slim
ARG USER_ID=1000

WORKDIR /app
COPY pyproject.toml constraints.txt README.md ./
COPY scoreboard scoreboard
COPY static static
COPY templates templates
RUN pip install --no-cache-dir --constraint constraints.txt '.[postgres]' && rm -r build *.egg-info
RUN install --directory --mode 700 --owner $USER_ID /data

USER $USER_ID:$USER_ID
ENV SCOREBOARD_INSTANCE=/data SCOREBOARD_HOST=0.0.0.0
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD python -c "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/healthz')"
CMD ["scoreboard"]
