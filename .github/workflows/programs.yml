name: Programs

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The Linux program runs only where the C library is no older than the builder's.
        os: [windows-2025, macos-26, macos-26-intel, ubuntu-24.04]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    env:
      SIGNS_FOR_MAC: ${{ startsWith(matrix.os, 'macos') && secrets.APPLE_CERTIFICATE != '' }}
      SIGNS_FOR_WINDOWS: ${{ startsWith(matrix.os, 'windows') && secrets.WINDOWS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install
        run: python -m pip install --prefer-binary --editable ".[test,package]"

      - name: Take in the Mac's certificate
        if: env.SIGNS_FOR_MAC == 'true'
        env:
          CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
        run: |
          keychain="$RUNNER_TEMP/signing.keychain-db"
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/signing.p12"
          security create-keychain -p "$PASSWORD" "$keychain"
          security set-keychain-settings -t 3600 "$keychain"
          security unlock-keychain -p "$PASSWORD" "$keychain"
          security import "$RUNNER_TEMP/signing.p12" -k "$keychain" -P "$PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$PASSWORD" "$keychain" >/dev/null
          security list-keychains -d user -s "$keychain"
          identities=$(security find-identity -v -p codesigning "$keychain")
          if [[ $identities != *"Developer ID Application"* ]]; then
            echo "::error::APPLE_CERTIFICATE has no valid Developer ID Application certificate with its private key."
            exit 1
          fi
          echo "SPADES_SIGNING_IDENTITY=Developer ID Application" >>"$GITHUB_ENV"

      - name: Take in Windows's certificate
        if: env.SIGNS_FOR_WINDOWS == 'true'
        shell: pwsh
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          $file = Join-Path $env:RUNNER_TEMP signing.pfx
          [IO.File]::WriteAllBytes($file, [Convert]::FromBase64String($env:CERTIFICATE))
          $password = ConvertTo-SecureString $env:PASSWORD -AsPlainText -Force
          $imported = Import-PfxCertificate -FilePath $file -Password $password -CertStoreLocation Cert:\CurrentUser\My
          Add-Content $env:GITHUB_ENV "SPADES_SIGNING_IDENTITY=$($imported.Thumbprint)"

      - name: Build
        env:
          SPADES_TIMESTAMP_URL: ${{ vars.WINDOWS_TIMESTAMP_URL }}
        run: python scripts/package.py --ready
      - name: Smoke test
        env:
          SPADES_PROGRAM: dist/spades-sheets/spades-sheets${{ runner.os == 'Windows' && '.exe' || '' }}
        run: python -m pytest tests/cli/test_program.py

      - name: Notarise
        if: env.SIGNS_FOR_MAC == 'true'
        env:
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM: ${{ secrets.APPLE_TEAM }}
          APPLE_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
        run: |
          account=(--apple-id "$APPLE_ID" --team-id "$APPLE_TEAM" --password "$APPLE_PASSWORD")
          xcrun notarytool submit dist/*.zip --wait "${account[@]}" | tee notary.txt
          if ! grep --quiet "status: Accepted" notary.txt; then
            xcrun notarytool log "$(awk '$1 == "id:" { print $2; exit }' notary.txt)" "${account[@]}"
            exit 1
          fi

      - uses: actions/upload-artifact@v7
        with:
          name: spades-sheets-${{ matrix.os }}
          path: dist/*.zip
          if-no-files-found: error
