#!/usr/bin/env bash
# Publishes each package whose version is new. The release workflow runs it.
set -euo pipefail

# npm refuses a trusted publisher's package unless it names the repository that it comes from.
for package in packages/*; do
  (cd "$package" && npm pkg set repository.type=git repository.directory="$package" \
    repository.url="git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git")
done
npx -y pnpm@12.30.1 changeset publish
