name: Publish the static site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    # A push does nothing until Pages is switched on in the repository's settings.
    if: github.event_name == 'workflow_dispatch' || github.event.repository.has_pages
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - id: pages
        uses: actions/configure-pages@v5
      - run: ./run site public --public-url "$SITE" ${SERVER:+--server "$SERVER"}
        env:
          SITE: ${{ steps.pages.outputs.base_url }}
          SERVER: ${{ vars.GAMESTER_SERVER }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: public
      - id: deployment
        uses: actions/deploy-pages@v4
