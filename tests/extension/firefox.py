"""Headless Firefox, driven over its Marionette protocol. Its only way out is a proxy here that serves the stand-in."""

import json
import socket
import ssl
import subprocess
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.extension import stand_in
from tests.extension.installation import PATIENCE, until

_QUIET = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "browser.startup.homepage_override.mstone": "ignore",
    "browser.startup.page": 0,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.trr.mode": 5,
    "security.OCSP.enabled": 0,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
}


class _Proxy(BaseHTTPRequestHandler):
    """It forwards nothing."""

    def do_CONNECT(self):
        if self.path.removesuffix(":443") not in stand_in.HOSTS:
            return self.send_error(403)
        self.send_response(200)
        self.end_headers()
        with suppress(OSError), self.server.tls.wrap_socket(self.connection, server_side=True) as tunnel:
            _Site(tunnel, self.client_address, self.server)

    def log_message(self, *ignored):
        pass


class _Site(_Proxy):
    def do_GET(self):
        headers, body = stand_in.respond(f"https://{self.headers['Host']}{self.path}")
        self.send_response(200)
        for name, value in (headers | {"Content-Length": len(body)}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)


@contextmanager
def _proxy(folder):
    certificate = folder / "stand-in.pem"
    options = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=weibo.com"
    subprocess.run(
        ["openssl", *options.split(), "-keyout", certificate, "-out", certificate], check=True, capture_output=True
    )
    with ThreadingHTTPServer(("127.0.0.1", 0), _Proxy) as server:
        server.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        server.tls.load_cert_chain(certificate)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()


class Marionette:
    def __init__(self, connection):
        self._stream = connection.makefile("rwb")
        self._read()  # Its greeting.

    def __call__(self, command, **parameters):
        body = json.dumps([0, 1, command, parameters]).encode()
        self._stream.write(b"%d:%s" % (len(body), body))
        self._stream.flush()
        _, _, error, result = self._read()
        assert not error, error
        return result

    def evaluate(self, expression):
        return self("WebDriver:ExecuteScript", script=f"return {expression}", args=[])["value"]

    @contextmanager
    def inside(self, shadow_host, frame):
        """The driver can see into a closed shadow root."""
        (root,) = self("WebDriver:GetShadowRoot", id=self.element(shadow_host))["value"].values()
        found = self("WebDriver:FindElementFromShadowRoot", shadowRoot=root, using="css selector", value=frame)
        self("WebDriver:SwitchToFrame", element=next(iter(found["value"].values())))
        yield
        self("WebDriver:SwitchToFrame", id=None)

    def element(self, selector):
        (reference,) = self("WebDriver:FindElement", using="css selector", value=selector)["value"].values()
        return reference

    def _read(self):
        length = b""
        while (byte := self._stream.read(1)) not in (b":", b""):
            length += byte
        return json.loads(self._stream.read(int(length)))


@contextmanager
def firefox(executable, installation):
    profile = installation.home / "profile"
    profile.mkdir()
    with _proxy(installation.home) as port:
        preferences = _QUIET | {"marionette.port": 0, "network.proxy.type": 1}
        for scheme in "http", "ssl":
            preferences |= {f"network.proxy.{scheme}": "127.0.0.1", f"network.proxy.{scheme}_port": port}
        lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in preferences.items())
        (profile / "user.js").write_text("".join(lines))
        process = subprocess.Popen(
            [executable, "--headless", "--marionette", "--no-remote", "--profile", profile],
            env=installation.environment | {"MOZ_CRASHREPORTER_DISABLE": "1", "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        try:
            port_file = profile / "MarionetteActivePort"
            address = "127.0.0.1", int(until(lambda: port_file.exists() and port_file.read_text(), "Firefox's start"))
            with socket.create_connection(address, timeout=PATIENCE * 3) as connection:
                marionette = Marionette(connection)
                marionette("WebDriver:NewSession", acceptInsecureCerts=True, timeouts={"implicit": PATIENCE * 1000})
                marionette("Addon:Install", path=str(installation.extension), temporary=True)
                yield marionette
        finally:
            process.terminate()
            process.wait()
