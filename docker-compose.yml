# Setpiece with PostgreSQL. docs/hosting.md has the settings.
#   docker compose up                              one server
#   docker compose --profile cluster up proxy      two servers, Redis and nginx, on the same data

# A container cannot know the address at which players find this machine, so it is given one.
x-environment: &environment
  PUBLIC_URL: ${PUBLIC_URL:-http://localhost:4747}
  DATABASE_URL: postgres://setpiece:${POSTGRES_PASSWORD:-setpiece}@postgres:5432/setpiece
  METRICS_TOKEN: ${METRICS_TOKEN:-}
  SETPIECE_LOG_LEVEL: ${SETPIECE_LOG_LEVEL:-}
  SETPIECE_PICTURE_QUOTA: ${SETPIECE_PICTURE_QUOTA:-}
  SETPIECE_PRINT_LINK: ${SETPIECE_PRINT_LINK:-}
  SETPIECE_RATE_LIMIT: ${SETPIECE_RATE_LIMIT:-}

x-server: &server
  build: .
  init: true
  restart: unless-stopped
  volumes:
    - pictures:/data

x-one-of-several: &one-of-several
  <<: *server
  profiles: [cluster]
  environment:
    <<: *environment
    REDIS_URL: redis://redis:6379
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_started

services:
  setpiece:
    <<: *server
    environment: *environment
    ports:
      - "${BIND:-127.0.0.1}:${PORT:-4747}:4747"
    depends_on:
      postgres:
        condition: service_healthy

  # Neither it nor Redis publishes a port: only the servers reach them.
  postgres:
    image: postgres:15-bookworm
    restart: unless-stopped
    environment:
      POSTGRES_USER: setpiece
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-setpiece}
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "setpiece"]
      interval: 2s
      retries: 30
    volumes:
      - database:/var/lib/postgresql/data

  setpiece-a: *one-of-several
  setpiece-b: *one-of-several

  # It carries only hints, so it keeps nothing.
  redis:
    image: redis:7-bookworm
    profiles: [cluster]
    restart: unless-stopped
    command: ["redis-server", "--save", ""]

  proxy:
    image: nginx:stable
    profiles: [cluster]
    restart: unless-stopped
    ports:
      - "${BIND:-127.0.0.1}:${PORT:-4747}:80"
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/conf.d/default.conf:ro
    depends_on:
      setpiece-a:
        condition: service_healthy
      setpiece-b:
        condition: service_healthy

volumes:
  database:
  pictures:
