# docker compose -f deploy/compose.yaml up --build
services:
  glyphspot:
    build: { context: .., dockerfile: deploy/Dockerfile }
    image: glyphspot
    # On loopback, as the server has no authentication. docs/serving.md says how to add TLS before exposing it.
    ports: ["127.0.0.1:8000:8000", "127.0.0.1:8001:8001", "127.0.0.1:8002:8002"]
    # Images pass between the Python steps through shared memory, and Docker's default is 64 MB.
    shm_size: 4gb
    volumes: [engines:/cache]
    restart: unless-stopped
    stop_grace_period: 340s # the server exits as soon as it has drained
    healthcheck:
      test: [CMD, curl, --fail, --silent, "http://127.0.0.1:8000/v2/models/glyphspot/ready"]
      interval: 10s
      start_period: 30m
    deploy:
      resources:
        reservations:
          devices: [{ driver: nvidia, count: 1, capabilities: [gpu] }]

volumes:
  engines:
