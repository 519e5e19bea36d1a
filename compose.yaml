# The scoreboard behind Caddy, which gets and renews its certificate. See docs/hosting.md.
name: toepen

services:
  scoreboard:
    build: .
    restart: unless-stopped
    environment:
      SCOREBOARD_PUBLIC_URL: https://${DOMAIN:?put DOMAIN=your.host.name in the file .env}
      SCOREBOARD_PROXIES: "1"
      SCOREBOARD_CREATION_CODE: ${SCOREBOARD_CREATION_CODE:-}
    volumes:
      - data:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN}
    ports:
      - 80:80
      - 443:443
      - 443:443/udp
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  data:
  certificates:
