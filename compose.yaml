# Meeplehall on Postgres. See docs/deploying.md.
services:
  meeplehall:
    build: .
    restart: unless-stopped
    ports:
      - '127.0.0.1:4000:4000'
    environment:
      DATABASE_URL: postgres://meeplehall:${POSTGRES_PASSWORD:?set it, in letters and digits}@postgres:5432/meeplehall
      ADMIN_TOKEN: ${ADMIN_TOKEN:-}
    # Longer than DRAIN_SECONDS.
    stop_grace_period: 15s
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: meeplehall
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it, in letters and digits}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ['CMD', 'pg_isready', '--host=127.0.0.1', '--username=meeplehall']
      interval: 2s
      retries: 30

volumes:
  postgres:
