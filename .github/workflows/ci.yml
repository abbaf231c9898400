name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
    inputs:
      publish:
        description: Publish the static app to GitHub Pages
        type: boolean
        default: false

permissions:
  contents: read

jobs:
  test:
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        node: [20, 22, 24]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: npm test
      - run: npm run check:install

  browsers:
    runs-on: ubuntu-latest
    # Ubuntu's own firefox package only installs a snap.
    container: node:24-bookworm
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - run: apt-get update && apt-get install -y firefox-esr webkit2gtk-driver xvfb xauth
      - run: npm ci
      - run: npm run check:browsers
        env:
          # Firefox refuses to run as root in a home that another user owns.
          HOME: /root
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: screenshots
          path: test-results/browsers

  publish:
    if: inputs.publish
    needs: [test, browsers]
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/web
      - id: deploy
        uses: actions/deploy-pages@v4
