"""Checks the APK that `run` built, and how build-android.sh treats a fork, a publisher's key and mistakes."""

import os
import re
import shutil
import subprocess
import tempfile
import tomllib
import unittest
from pathlib import Path
from zipfile import ZipFile

from phone import Phone

ROOT = Path(__file__).parents[2]
WORK, APK, TARGET = (Path(os.environ[name]) for name in ["WORK", "APK", "CARGO_TARGET_DIR"])
PASSWORD = "only for this test"


def output(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, cwd=ROOT).stdout


def build(project: Path, *name: str, **variables: str) -> subprocess.CompletedProcess[str]:
    script = project / "build-android.sh"
    return subprocess.run([script, *name], env=os.environ | variables, capture_output=True, text=True, check=False)


def signer(apk: Path) -> str:
    return output("apksigner", "verify", "--print-certs", apk)


class Apk(unittest.TestCase):
    def test_it_is_signed_aligned_and_small(self) -> None:
        self.assertIn("CN=Android Debug", signer(APK))
        output("zipalign", "-c", "4", APK)
        self.assertLessEqual(APK.stat().st_size, 3_000_000)

    def test_its_library_fits_16_kb_pages(self) -> None:
        headers = output("readelf", "--program-headers", "--wide", WORK / "phone/libgame.so")
        self.assertEqual(set(re.findall(r"^ *LOAD .* (\S+)$", headers, re.MULTILINE)), {"0x4000"})

    def test_its_library_has_every_function_that_java_may_call(self) -> None:
        classes = output("dexdump", APK)
        natives = re.findall(r"name +: '(\w+)'\n.*\n +access .*NATIVE", classes)
        exported = output("readelf", "--dyn-syms", "--wide", WORK / "phone/libgame.so").split()
        self.assertIn("Class descriptor  : 'Larcade/GameActivity;'", classes)
        self.assertIn("activityOnCreate", natives)
        ours = {"wakeGame": "arcade_GameActivity", "padChanged": "arcade_Gamepads"}
        for name in natives:
            self.assertIn(f"Java_{ours.get(name, 'quad_1native_QuadNative')}_{name}", exported)

    def test_other_apps_can_read_only_a_replay_that_is_shared_with_them(self) -> None:
        manifest = output("aapt2", "dump", "xmltree", "--file", "AndroidManifest.xml", APK)
        provider = manifest.partition("E: provider")[2]
        package = output("aapt2", "dump", "packagename", APK).strip()
        self.assertIn(f'"{package}.replays"', provider)
        self.assertRegex(provider, r"exported\S*=false")
        self.assertRegex(provider, r"grantUriPermissions\S*=true")
        self.assertIn("Class descriptor  : 'Larcade/ReplayProvider;'", output("dexdump", APK))

    def test_it_has_its_version_icon_and_licences_and_asks_for_nothing(self) -> None:
        badging = output("aapt2", "dump", "badging", APK)
        version = tomllib.loads((ROOT / "Cargo.toml").read_text())["package"]["version"]
        self.assertIn(f"versionName='{version}'", badging)
        self.assertIn("launchable-activity: name='arcade.GameActivity'", badging)
        self.assertIn("native-code: 'arm64-v8a'", badging)
        self.assertNotIn("permission", badging)
        (icon,) = re.findall(r"^application: .* icon='(.+)'", badging, re.MULTILINE)
        with ZipFile(APK) as apk:
            self.assertTrue(apk.read(icon).startswith(b"\x89PNG"))
            self.assertEqual(apk.read("assets/LICENSE.txt"), (ROOT / "LICENSE").read_bytes())
            self.assertIn(b"miniquad", apk.read("assets/NOTICES.txt"))


class Script(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def keystore(self) -> str:
        path = str(self.folder / "my key.p12")
        options = ["-alias", "release", "-keyalg", "RSA", "-dname", "CN=A Publisher", "-storepass", PASSWORD]
        subprocess.run(["keytool", "-genkeypair", "-keystore", path, *options], check=True, capture_output=True)
        return path

    def test_a_fork_needs_only_app_env_and_its_own_key(self) -> None:
        fork, title = self.folder / "a fork", """@Zoë's "飞碟" & <Co> 100% $HOME \\ too"""
        shutil.copytree(
            ROOT, fork, ignore=shutil.ignore_patterns(".git", "dist", "node_modules", "target", TARGET.name)
        )
        # A copy of the built libraries saves time. In the same folder, Cargo would take the fork for the original.
        target = self.folder / "its target"
        for built_before in ["small", "aarch64-linux-android/small"]:
            shutil.copytree(TARGET / built_before, target / built_before)
        (fork / "app.env").write_text(f'APP_TITLE="{title}"\nAPP_ID="net.example.fork"\nAPP_SAVE_NAME="fork"\n')
        built = build(
            fork, CARGO_TARGET_DIR=str(target), ANDROID_KEYSTORE=self.keystore(), ANDROID_KEYSTORE_PASSWORD=PASSWORD
        )
        self.assertEqual(built.returncode, 0, built.stderr)
        self.assertIn("adb install -r dist/fork.apk", built.stdout)
        apk = fork / "dist/fork.apk"
        self.assertIn("CN=A Publisher", signer(apk))
        self.assertEqual(output("aapt2", "dump", "packagename", apk).strip(), "net.example.fork")
        self.assertIn(f'"{title}"', output("aapt2", "dump", "resources", apk))

    def test_an_example_becomes_an_app_of_its_own_that_plays(self) -> None:
        built = build(ROOT, "pong")
        self.assertEqual(built.returncode, 0, built.stderr)
        apk = ROOT / "dist/pong.apk"
        self.assertEqual(output("aapt2", "dump", "packagename", apk).strip(), "org.ufoarcade.game.pong")
        work = self.folder
        (work / "sdk").symlink_to(WORK / "sdk")
        output(ROOT / ".ci/android/make-phone", os.environ["CACHE"], work, apk)
        with Phone(work, self.folder) as phone:
            phone.wait_for("Title screen")
            phone.choose(0)
            phone.wait_for("Playing PONG")

    def test_a_wrong_password_is_refused(self) -> None:
        built = build(ROOT, ANDROID_KEYSTORE=self.keystore(), ANDROID_KEYSTORE_PASSWORD="something else")
        self.assertEqual(built.returncode, 2)
        self.assertIn("password was incorrect", built.stderr)

    def test_missing_tools_are_named_with_their_commands(self) -> None:
        built = build(ROOT, ANDROID_HOME=str(self.folder))
        self.assertEqual(built.returncode, 2)
        for package in ["build-tools", "platforms", "ndk"]:
            self.assertIn(f"sdkmanager '{package};", built.stderr)
