"""The satellite's certificate and secret, made on first start."""

from dataclasses import dataclass
from datetime import UTC, datetime
import os
from pathlib import Path
import secrets
import ssl
import tempfile

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from .errors import SatelliteError
from .protocol import SECRET_BYTES, PairingKey, fingerprint

FILE_NAME = "identity.pem"


@dataclass(frozen=True)
class Identity:
    """What the satellite shows to Home Assistant, and what it demands."""

    key: PairingKey
    tls: ssl.SSLContext


def load(folder: Path) -> Identity:
    """Return the identity kept in the folder, making it if there is none."""
    path = folder / FILE_NAME
    try:
        if not path.exists():
            _create(path)
        key = PairingKey.parse(path.read_text().partition("\n")[0])
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.minimum_version = ssl.TLSVersion.TLSv1_3
        tls.load_cert_chain(path)
    except (ValueError, ssl.SSLError) as err:
        raise SatelliteError(
            f"{path} is damaged. Delete it, start again and pair with the new key."
        ) from err
    except OSError as err:
        raise SatelliteError(
            f"Cannot use {path}: {err.strerror}. Choose another folder with --dir."
        ) from err
    return Identity(key, tls)


def _create(path: Path) -> None:
    private_key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name.from_rfc4514_string("CN=tars-satellite")
    # The certificate is pinned, not dated: a Pi without a clock must still connect.
    certificate = x509.CertificateBuilder(
        issuer_name=name,
        subject_name=name,
        public_key=private_key.public_key(),
        serial_number=x509.random_serial_number(),
        not_valid_before=datetime(2000, 1, 1, tzinfo=UTC),
        not_valid_after=datetime(9999, 12, 31, tzinfo=UTC),
    ).sign(private_key, hashes.SHA256())
    key = PairingKey(
        fingerprint(certificate.public_bytes(serialization.Encoding.DER)),
        secrets.token_bytes(SECRET_BYTES),
    )
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
        file.write(f"{key.text}\n".encode())
        file.write(certificate.public_bytes(serialization.Encoding.PEM))
        file.write(
            private_key.private_bytes(
                serialization.Encoding.PEM,
                serialization.PrivateFormat.PKCS8,
                serialization.NoEncryption(),
            )
        )
        file.flush()
        os.fsync(file.fileno())
    Path(file.name).replace(path)
