name: Release
on:
  push: { tags: ["v*"] }
permissions:
  contents: read
jobs:
  test:
    uses: ./.github/workflows/test.yml
  hassfest:
    uses: ./.github/workflows/hassfest.yml
  release:
    needs: [test, hassfest]
    permissions:
      contents: write
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: Check that the tag is every package's version
        run: |
          grep -F "\"version\": \"${GITHUB_REF_NAME#v}\"" custom_components/tars/manifest.json
          for package in satellite training; do
            grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" "$package/pyproject.toml"
          done
          grep -F "tars-satellite==${GITHUB_REF_NAME#v}" training/pyproject.toml
      - run: for package in satellite training; do pipx run build --wheel --outdir dist "$package"; done
      - run: gh release create "$GITHUB_REF_NAME" dist/*.whl --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
