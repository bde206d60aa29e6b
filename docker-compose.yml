# Setpiece with PostgreSQL. `docker compose up` prints the host's link; docs/hosting.md has the settings.
services:
  setpiece:
    build: .
    init: true
    restart: unless-stopped
    environment:
      PORT: ${PORT:-4747}
      # The container cannot know the address at which players find this machine.
      PUBLIC_URL: ${PUBLIC_URL:-http://localhost:${PORT:-4747}}
      DATABASE_URL: postgres://setpiece:${POSTGRES_PASSWORD:-setpiece}@postgres:5432/setpiece
    ports:
      - "${BIND:-127.0.0.1}:${PORT:-4747}:${PORT:-4747}"
    volumes:
      - pictures:/data
    depends_on:
      postgres:
        condition: service_healthy

  # It publishes no port: only the server above reaches it.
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

volumes:
  database:
  pictures:
