"""A member's TLS certificate for one circle. Its key is made here, and never leaves this process."""

import secrets
import ssl
import tempfile
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.serialization import BestAvailableEncryption, Encoding, PrivateFormat

from sansi.learn.circle.invitation import Invitation

_VALID = timedelta(days=2)  # Before and after now, since the members' clocks differ.


def fingerprint(certificate: bytes) -> str:
    return sha256(certificate).hexdigest()


class Credentials:
    def __init__(self, invitation: Invitation) -> None:
        circle_key = Ed25519PrivateKey.from_private_bytes(bytes.fromhex(invitation.key))
        own_key = Ed25519PrivateKey.generate()
        circle, own = _certificate(circle_key, circle_key), _certificate(own_key, circle_key)
        self.fingerprint = fingerprint(own.public_bytes(Encoding.DER))
        self.client, self.server = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        # `ssl` reads keys from files only, so the file gets one locked by a password that stays in memory.
        password = secrets.token_hex(32).encode()
        locked = own_key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, BestAvailableEncryption(password))
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "member.pem")
            path.write_bytes(locked + own.public_bytes(Encoding.PEM))
            for context in self.client, self.server:
                context.minimum_version = ssl.TLSVersion.TLSv1_3
                context.check_hostname = False  # Members are known by fingerprint.
                context.verify_mode = ssl.CERT_REQUIRED
                context.load_verify_locations(cadata=circle.public_bytes(Encoding.DER))
                context.load_cert_chain(path, password=password)


def _certificate(key: Ed25519PrivateKey, circle_key: Ed25519PrivateKey) -> x509.Certificate:
    now, is_circle = datetime.now(UTC), key is circle_key
    builder = x509.CertificateBuilder(
        issuer_name=x509.Name.from_rfc4514_string("CN=circle"),
        subject_name=x509.Name.from_rfc4514_string("CN=circle" if is_circle else "CN=member"),
        public_key=key.public_key(),
        serial_number=x509.random_serial_number(),
        not_valid_before=now - _VALID,
        not_valid_after=now + _VALID,
    )
    return builder.add_extension(x509.BasicConstraints(is_circle, None), critical=True).sign(circle_key, None)
