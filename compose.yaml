# Gamester behind HTTPS. The steps are in docs/deployment.md.
services:
  gamester:
    build: .
    restart: unless-stopped
    environment:
      GAMESTER_PUBLIC_URL: https://${DOMAIN:?Put your domain in the file .env, as in DOMAIN=cards.example.org}/
      # No port is published, so only Caddy comes from these networks.
      GAMESTER_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,fc00::/7
      GAMESTER_KEEP_DAYS: "90"
    volumes:
      - tables:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN}
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  tables:
  certificates:
