# Sumdown on PostgreSQL. Put DISCORD_TOKEN and POSTGRES_PASSWORD in .env, then, from the project's root:
#   docker compose --env-file .env -f deploy/compose.yaml up -d --build
name: sumdown

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put the bot token in .env}
      DATABASE_URL: postgresql://sumdown:${POSTGRES_PASSWORD}@database:5432/sumdown
      RATE_LIMIT: ${RATE_LIMIT:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
    ports:
      - 127.0.0.1:9464:9464
    depends_on:
      database:
        condition: service_healthy
    stop_grace_period: 20s
    restart: unless-stopped

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: sumdown
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put a password of letters and digits in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that runs during first set-up answers on its socket too.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=sumdown]
      interval: 5s
      retries: 12
    restart: unless-stopped

volumes:
  database:
