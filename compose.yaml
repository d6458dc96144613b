# Pakka on the internet, with HTTPS. docs/hosting.md has the steps.
name: pakka

services:
  pakka:
    build: .
    restart: unless-stopped
    # No port is published, so every request comes through Caddy, and its word can be believed.
    command:
      - serve
      - --no-browser
      - --host=0.0.0.0
      - --trusted-proxy=0.0.0.0/0
      - --public-url=https://${DOMAIN:?Write DOMAIN=your.domain in the file .env}/
    environment:
      PAKKA_PASSWORD: ${PAKKA_PASSWORD:-}
    stop_grace_period: 20s
    volumes:
      - tables:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN}
    ports:
      - 80:80
      - 443:443
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

networks:
  default:
    # Without it, every guest on IPv6 would reach Caddy from the gateway, and share one set of limits.
    enable_ipv6: true

volumes:
  tables:
  certificates:
