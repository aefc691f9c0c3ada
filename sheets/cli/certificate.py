"""The certificate that the desk is served with when there is no proxy. The program makes it, and signs it itself."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from sheets.store.backup import whole_file

_FILE = "certificate.pem"
_LIFETIME = timedelta(days=800)  # Apple's systems refuse one of over 825 days.
_MARGIN = timedelta(days=14)


def certificate_in(folder: Path) -> Path:
    """The file that has the certificate and its key. It is kept, since a new one makes each phone warn again."""
    path = folder / _FILE
    if not _lasts_the_weekend(path):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with whole_file(path) as part:
            part.write_bytes(_new_certificate())
    return path


def _lasts_the_weekend(path: Path) -> bool:
    try:
        certificate = x509.load_pem_x509_certificate(path.read_bytes())
        serialization.load_pem_private_key(path.read_bytes(), password=None)
    except (OSError, ValueError):
        return False
    return certificate.not_valid_before_utc < datetime.now(UTC) < certificate.not_valid_after_utc - _MARGIN


def _new_certificate() -> bytes:
    """No browser trusts it whatever it names, so it names no address, and outlasts a change of network."""
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "Spades Sheets")])
    begins = datetime.now(UTC) - _MARGIN
    certificate = (
        x509.CertificateBuilder()
        .subject_name(name)
        .issuer_name(name)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(begins)
        .not_valid_after(begins + _LIFETIME)
        .add_extension(x509.SubjectAlternativeName([x509.DNSName("localhost")]), critical=False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return private + certificate.public_bytes(pem)
