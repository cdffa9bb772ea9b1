# `docker compose up`, then open http://localhost:3488/. See docs/hosting.md.

# With a fixed name, a newer copy of Divvy in another folder finds the same volume.
name: divvy

services:
  divvy:
    build:
      context: .
      dockerfile: Containerfile
    # Flags go here, as in [serve, --public-url, "http://192.168.1.20:3488/"].
    command: [serve]
    # If the port is taken, change the first number.
    ports: ["3488:3488"]
    volumes: ["data:/var/lib/divvy"]
    restart: unless-stopped
    # Podman's image format drops the Containerfile's own check.
    healthcheck:
      test: [CMD, divvy-health]
      interval: 10s
      timeout: 5s
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
