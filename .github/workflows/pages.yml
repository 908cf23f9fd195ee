name: Pages
on:
  push:
    branches: [main]
permissions:
  contents: read
  pages: write
  id-token: write
concurrency: pages
jobs:
  deploy:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: npx -y pnpm@12.30.1 install --frozen-lockfile
      - run: npx -y pnpm@12.30.1 build --filter=@carom/hub
      - uses: actions/upload-pages-artifact@v5
        with:
          path: apps/hub/dist
      - id: deploy
        uses: actions/deploy-pages@v5
