# Keeps a pull request with the next versions open, and publishes the packages when that is merged.
name: Release
on:
  push:
    branches: [main]
permissions:
  contents: write
  pull-requests: write
concurrency: release
jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npx -y pnpm@12.30.1 install --frozen-lockfile
      - uses: changesets/action@v1
        with:
          version: npx -y pnpm@12.30.1 changeset version
          publish: npx -y pnpm@12.30.1 changeset publish
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
