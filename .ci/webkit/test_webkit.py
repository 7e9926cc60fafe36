"""Plays the built web pages in WebKitGTK, which has Safari's engine, by plain WebDriver."""

import functools
import http.server
import json
import socket
import subprocess
import threading
import tomllib
import unittest
import urllib.request
from pathlib import Path

from desk import Desk, until

ROOT = Path(__file__).resolve().parents[2]
STATUS = "return document.querySelector('#status').textContent"


class Quiet(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class WebKit(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.desk = Desk()
        cls.addClassCleanup(cls.desk.close)
        host = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Quiet, directory=ROOT / "dist"))
        threading.Thread(target=host.serve_forever, daemon=True).start()
        cls.addClassCleanup(host.server_close)
        cls.pages = [f"http://127.0.0.1:{host.server_port}/index.html", (ROOT / "dist/ufo.html").as_uri()]
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        driver = subprocess.Popen(["WebKitWebDriver", f"--port={port}"], env=cls.desk.env, stderr=subprocess.DEVNULL)
        cls.addClassCleanup(driver.wait)
        cls.addClassCleanup(driver.terminate)

        def is_listening():
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", port)) == 0

        until(is_listening, "the driver")
        (browser,) = Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")
        options = {"webkitgtk:browserOptions": {"binary": str(browser), "args": ["--automation"]}}
        cls.session = f"http://127.0.0.1:{port}/session"
        cls.session += "/" + cls.ask("", capabilities={"alwaysMatch": options})["sessionId"]
        cls.addClassCleanup(cls.ask, "", method="DELETE")

    @classmethod
    def ask(cls, command, method="POST", **body):
        request = urllib.request.Request(cls.session + command, json.dumps(body).encode(), method=method)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=90) as answer:
            return json.load(answer)["value"]

    def run_script(self, script):
        return self.ask("/execute/sync", script=script, args=[])

    def hears(self, words):
        until(lambda: words in self.run_script(STATUS), words)

    def test_the_golden_replays_verify(self):
        for page, game in zip(self.pages, ("2d", "3d"), strict=True):
            result = tomllib.loads((ROOT / f"assets/replays/demo-{game}.toml").read_text())["result"]
            self.ask("/url", url=f"{page}?watch=demo-{game}")
            self.hears(f"Replay verified: score {result['score']}, hash {result['hash']}")

    def test_real_keys_score_and_the_run_is_kept(self):
        easy = ["enemies=30", "invulnerable=true", "missile_width_px=200"]
        for page in self.pages:
            self.ask("/url", url=f"{page}?play=2d&seed" + "".join(f"&set=2d.{rule}" for rule in easy))
            self.hears("student number")
            self.desk.run("xdotool", "mousemove", "1300", "400", "click", "1")
            self.run_script("document.querySelector('#number').focus()")
            self.desk.run("xdotool", "type", "B12")
            self.desk.run("xdotool", "key", "Return")
            self.hears("Playing 2D")
            self.desk.run("xdotool", "keydown", "space", "sleep", "3", "keyup", "space", "key", "Escape")
            self.hears("Seed B12")
            self.assertIn("_seedB12_", self.run_script("return Object.keys(localStorage).join()"))
