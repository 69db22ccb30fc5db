# What `crystra services` manages: one machine's services. None has a login, so every port is on loopback.
services:
  postgres:
    image: postgres:16.4
    restart: unless-stopped
    environment:
      POSTGRES_USER: temporal
      POSTGRES_PASSWORD: ${CRYSTRA_POSTGRES_PASSWORD:?}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck: { test: [CMD, pg_isready, -h, 127.0.0.1, -U, temporal], interval: 2s, retries: 30 }

  temporal:
    image: temporalio/auto-setup:1.25.2
    restart: unless-stopped
    depends_on:
      postgres: { condition: service_healthy }
    environment:
      DB: postgres12
      DB_PORT: '5432'
      POSTGRES_SEEDS: postgres
      POSTGRES_USER: temporal
      POSTGRES_PWD: ${CRYSTRA_POSTGRES_PASSWORD:?}
      DEFAULT_NAMESPACE_RETENTION: 720h
    ports: ['127.0.0.1:7233:7233']
    healthcheck:
      test: [CMD, temporal, operator, namespace, describe, --address, 'temporal:7233', --namespace, default]
      interval: 3s
      retries: 60

  traces:
    image: jaegertracing/all-in-one:1.62.0
    restart: unless-stopped
    # A new volume belongs to root.
    user: root
    environment:
      SPAN_STORAGE_TYPE: badger
      BADGER_EPHEMERAL: 'false'
      BADGER_DIRECTORY_KEY: /badger/key
      BADGER_DIRECTORY_VALUE: /badger/data
      COLLECTOR_OTLP_HTTP_HOST_PORT: 0.0.0.0:4318
    volumes: [traces:/badger]
    ports: ['127.0.0.1:4318:4318', '127.0.0.1:16686:16686']

volumes:
  postgres:
  traces:
