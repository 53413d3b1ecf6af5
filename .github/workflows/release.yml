name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: write
jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: bash .ci/run
      - run: npm run package -- --tag "$GITHUB_REF_NAME" --repository "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - run: gh release create "$GITHUB_REF_NAME" release/waymark.zip release/system.json --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}
