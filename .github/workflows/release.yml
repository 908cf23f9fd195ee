# Keeps a pull request with the next versions open, and publishes the packages when that is merged.
name: Release
on:
  push:
    branches: [main]
permissions:
  contents: write
  pull-requests: write
  # Trusted publishing: npm takes a token that GitHub signs for this run, so none is stored.
  id-token: write
concurrency: release
jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: npx -y pnpm@12.30.1 install --frozen-lockfile
      # Its v2 needs Changesets 3, which needs Node 22.
      - uses: changesets/action@v1
        with:
          version: npx -y pnpm@12.30.1 changeset version
          publish: bash .github/publish.sh
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
