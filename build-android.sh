#!/usr/bin/env bash
# Builds an APK in dist/ for arm64 phones, with the Android SDK and NDK and no Gradle. See docs/android.md.
# With a NAME, it builds examples/NAME.rs in place of the arcade.
set -euo pipefail

TARGET=aarch64-linux-android
OLDEST_API=24 # Android 7
TARGET_API=36 # Android 16

fail() {
    printf 'build-android.sh: %s\n' "$@" >&2
    exit 2
}

# The folder with the highest version in its name, if there is one.
newest() {
    for folder in "$@"; do [[ ! -d $folder ]] || echo "$folder"; done | sort -V | tail -n 1
}

# Reads app.env as build.rs does: a value is plain text, not shell.
setting() {
    tr -d '\r' <app.env | sed -n "s/^$1=//p" | sed 's/^"*//; s/"*$//'
}

# A keystore's path counts from where the user stands.
keystore=${ANDROID_KEYSTORE:-}
[[ -z $keystore || $keystore == /* ]] || keystore=$PWD/$keystore
cd "$(dirname "$0")"

# Find the tools, and name all that are missing at once.

sdk=${ANDROID_HOME:-${ANDROID_SDK_ROOT:-$(newest ~/Android/Sdk ~/Library/Android/sdk)}}
tools=$(newest "$sdk"/build-tools/{3[5-9],[4-9][0-9]}.*)
android_jar=$(newest "$sdk"/platforms/android-{3[3-9],[4-9][0-9]}*)/android.jar
ndk=${ANDROID_NDK_HOME:-$(newest "$sdk"/ndk/*)}
linker=$(newest "$ndk"/toolchains/llvm/prebuilt/*)/bin/$TARGET$OLDEST_API-clang

missing=()
[[ -d $sdk ]] || missing+=("no Android SDK: install Android Studio or its command-line tools, and set ANDROID_HOME")
[[ -x $tools/aapt2 && -x $tools/d8 && -x $tools/zipalign && -x $tools/apksigner ]] ||
    missing+=("no build tools of version 35 or later: sdkmanager 'build-tools;$TARGET_API.0.0'")
[[ -f $android_jar ]] || missing+=("no platform of API 33 or later: sdkmanager 'platforms;android-$TARGET_API'")
[[ -x $linker ]] || missing+=("no NDK: sdkmanager 'ndk;28.2.13676358', or set ANDROID_NDK_HOME")
{ javac -version && command -v keytool; } &>/dev/null ||
    missing+=("no JDK: sudo apt install default-jdk-headless (macOS: brew install --cask temurin)")
command -v zip >/dev/null || missing+=("no zip: sudo apt install zip")
if ! command -v cargo >/dev/null; then
    missing+=("no Rust: install it from https://rustup.rs")
elif [[ ! -d $(rustc --print target-libdir --target $TARGET) ]]; then
    missing+=("no Rust for Android: rustup target add $TARGET")
fi
((${#missing[@]} == 0)) || fail "${missing[@]}"

# Who the app is.

title=$(setting APP_TITLE)
app_id=$(setting APP_ID)
apk=dist/$(setting APP_SAVE_NAME).apk
[[ $app_id =~ ^[A-Za-z][A-Za-z0-9_]*(\.[A-Za-z][A-Za-z0-9_]*)+$ ]] ||
    fail "APP_ID in app.env should look like org.example.game, not '$app_id'"
which=(--bin ufo)
if (($# > 0)); then
    title=$(basename "$1" .rs)
    # An id of its own lets it install beside the arcade. A part of an id starts with a letter.
    app_id=$app_id.$(sed 's/[^A-Za-z0-9]/_/g; s/^[^A-Za-z]/game&/' <<<"$title")
    apk=dist/$title.apk
    which=(--example "$title")
fi
metadata=$(cargo metadata --format-version 1 --filter-platform $TARGET)
version=$(cargo pkgid | sed 's/.*[#@]//')
# Android compares versions as one number, which must be above 0 and must not fall from one release to the next.
IFS=.+- read -r major minor patch _ <<<"$version"
version_code=$((major * 1000000 + minor * 1000 + patch + 1))

# Choose the key now, so that a mistake does not show only after the long build.

if [[ -n $keystore ]]; then
    [[ -n ${ANDROID_KEYSTORE_PASSWORD:-} ]] || fail "ANDROID_KEYSTORE needs ANDROID_KEYSTORE_PASSWORD"
    export ANDROID_KEY_PASSWORD=${ANDROID_KEY_PASSWORD:-$ANDROID_KEYSTORE_PASSWORD}
    alias=${ANDROID_KEY_ALIAS:-}
    signed="with the key in $keystore"
else
    # The SDK's own debug key, with its well-known password. A phone takes an update only if the key is the same.
    keystore=${ANDROID_USER_HOME:-$HOME/.android}/debug.keystore
    export ANDROID_KEYSTORE_PASSWORD=android ANDROID_KEY_PASSWORD=android
    alias=androiddebugkey
    signed="with a debug key; set ANDROID_KEYSTORE to publish it"
    if [[ ! -f $keystore ]]; then
        mkdir -p "$(dirname "$keystore")"
        keytool -genkeypair -keystore "$keystore" -alias $alias -keyalg RSA -keysize 2048 -validity 10950 \
            -storepass:env ANDROID_KEYSTORE_PASSWORD -keypass:env ANDROID_KEY_PASSWORD \
            -dname 'CN=Android Debug,O=Android,C=US'
    fi
fi
problem=$(keytool -list -keystore "$keystore" -storepass:env ANDROID_KEYSTORE_PASSWORD ${alias:+-alias "$alias"} 2>&1) ||
    fail "cannot use $keystore: ${problem%%$'\n'*}"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$work"/{classes,res/values,res/mipmap-xxxhdpi,apk/assets,apk/lib/arm64-v8a} dist

# The program, linked as a library that newer phones can load into their 16 kB pages. Cargo says where it put it.
# -Bsymbolic makes the library's call of `main` reach its own, and not the phone's.

library=$(CARGO_TARGET_AARCH64_LINUX_ANDROID_LINKER=$linker \
    cargo rustc "${which[@]}" --profile small --target $TARGET --message-format json-render-diagnostics -- \
    -C link-arg=-shared -C link-arg=-Wl,-Bsymbolic \
    -C link-arg=-Wl,-z,max-page-size=16384,-z,common-page-size=16384,-soname,libgame.so,--no-undefined |
    grep -o '"executable":"[^"]*' | tail -n 1 | cut -d '"' -f 4)
cp "$library" "$work/apk/lib/arm64-v8a/libgame.so"

# The Java, with miniquad's list of the functions that it may call.

miniquad=$(grep -o '"manifest_path":"[^"]*/miniquad-[0-9][^"]*' <<<"$metadata" | cut -d '"' -f 4)
javac --release 8 -Xlint:-options -encoding UTF-8 -classpath "$android_jar" -d "$work/classes" \
    assets/android/*.java "$(dirname "$miniquad")/java/QuadNative.java"
"$tools/d8" --release --min-api $OLDEST_API --lib "$android_jar" --output "$work/apk" "$work"/classes/*/*.class

# The manifest, the title, the icon and the licences. The title is escaped twice: for Android, and then for XML.

sed "s/@APP_ID@/$app_id/" assets/android/AndroidManifest.xml >"$work/AndroidManifest.xml"
printf '<resources><string name="title" formatted="false">"%s"</string></resources>\n' \
    "$(sed 's/[\\"]/\\&/g; s/&/\&amp;/g; s/</\&lt;/g; s/>/\&gt;/g' <<<"$title")" >"$work/res/values/strings.xml"
cp assets/sprites/icon.png "$work/res/mipmap-xxxhdpi/icon.png"
cp LICENSE "$work/apk/assets/LICENSE.txt"
./notices.sh $TARGET >"$work/apk/assets/NOTICES.txt"
"$tools/aapt2" compile --dir "$work/res" -o "$work/res.zip"
"$tools/aapt2" link -I "$android_jar" --manifest "$work/AndroidManifest.xml" -o "$work/unaligned.apk" \
    --min-sdk-version $OLDEST_API --target-sdk-version $TARGET_API \
    --version-name "$version" --version-code $version_code "$work/res.zip"

# Pack, align and sign, in that order: any change after signing would break the signature.

(cd "$work/apk" && zip -q -9 -r -D -X ../unaligned.apk .)
"$tools/zipalign" -f 4 "$work/unaligned.apk" "$work/game.apk"
"$tools/apksigner" sign --ks "$keystore" ${alias:+--ks-key-alias "$alias"} \
    --ks-pass env:ANDROID_KEYSTORE_PASSWORD --key-pass env:ANDROID_KEY_PASSWORD "$work/game.apk"
mv "$work/game.apk" "$apk"

echo "Built $apk: $title $version, $(($(wc -c <"$apk") / 1000)) kB, signed $signed."
echo "To install it, copy it to the phone and open it there, or turn on USB debugging and run:"
printf '    adb install -r %q\n' "$apk"
