name: Test and publish

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

# One run of a branch at a time, so that an older push cannot be deployed after a newer one.
concurrency: ${{ github.workflow }}-${{ github.ref }}

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian packages all three browser engines. --init reaps the browsers' helpers.
    container:
      image: node:22-bookworm
      options: --init
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - run: apt-get update -qq && apt-get install -y -qq python3-venv zip
      - run: .ci/run
      - run: make wheel
      - run: zip -qr ../wheels/twenty48-site.zip .
        working-directory: dist
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: wheels

  # Only this job and the next need Pages to be switched on.
  build:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      # Search engines want each language's whole address.
      - id: pages
        uses: actions/configure-pages@v6
      - run: make site
        env:
          SITE_ADDRESS: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  release:
    if: github.event_name == 'push' && github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: release
      - run: gh release create "$GITHUB_REF_NAME" ./*.whl ./*.zip --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
