name: The app on its own

on:
  workflow_dispatch:
  push:
    branches: [main]

permissions:
  contents: read

concurrency: pages

jobs:
  publish:
    # A push publishes only once the repository has asked for that (README.md).
    if: github.event_name == 'workflow_dispatch' || vars.PUBLISH_APP == 'true'
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: python scripts/start.py site build/site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site
      - uses: actions/deploy-pages@v5
        id: deployment
