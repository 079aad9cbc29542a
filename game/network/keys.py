"""A hosted game's certificate and the secrets of its seats. They are kept apart from its save."""

import secrets
import ssl
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal, Self

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from pydantic import BaseModel, ValidationError

from game.errors import BadInput
from game.network.addresses import Address
from game.network.invitation import SECRET_BYTES, Invitation, fingerprint_of
from game.storage.files import (
    delete,
    hosting_folder,
    keys_file_of,
    make_folder,
    read_bytes,
    saves_folder,
    write_bytes,
)
from game.storage.saves import has_keys

LARGEST = 100_000


class Keys(BaseModel):
    """What a host needs in order to honour the invitations that it has given out."""

    format: Literal[1] = 1
    listen: str = ""
    address: str = ""
    """The address in the invitations."""
    key: str
    certificate: str
    seats: dict[str, str] = {}
    """The secret of each remote seat."""

    @classmethod
    def fresh(cls) -> Self:
        """A new key with a certificate of its own signing. Guests know it by its fingerprint alone."""
        key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
        name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "host")])
        draft = x509.CertificateBuilder(
            name, name, key.public_key(), x509.random_serial_number(), now, now + timedelta(days=3650)
        )
        return cls(
            key=key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()).decode(),
            certificate=draft.sign(key, hashes.SHA256()).public_bytes(Encoding.PEM).decode(),
        )

    @classmethod
    def of(cls, save: Path) -> Self | None:
        """The keys with which an autosave was hosted, if it was."""
        if not has_keys(save):
            return None
        path = keys_file_of(save)
        try:
            keys = cls.model_validate_json(read_bytes(path, LARGEST, "file of keys"))
            keys.tls()
        except (ValidationError, ssl.SSLError):
            raise BadInput(f"{path} is damaged; delete it to host that game with new invitations") from None
        return keys

    def keep_with(self, autosave: Path) -> None:
        """Writes the keys where only this user can read them, and deletes any whose save has gone."""
        folder = make_folder(hosting_folder())
        _restrict(folder, 0o700)
        write_bytes(keys_file_of(autosave), self.model_dump_json().encode())
        _restrict(keys_file_of(autosave), 0o600)
        for path in folder.glob("*.json"):
            if not (saves_folder() / path.name).exists():
                delete(path)

    def invite(self, side: str) -> None:
        """Gives a seat a new secret, which spends any invitation that it had."""
        self.seats[side] = secrets.token_hex(SECRET_BYTES)

    def seat_of(self, secret: str) -> str | None:
        return next((side for side, own in self.seats.items() if secrets.compare_digest(own, secret)), None)

    def invitations(self) -> dict[str, Invitation]:
        address, fingerprint = (
            Address.parse(self.address),
            fingerprint_of(ssl.PEM_cert_to_DER_cert(self.certificate)),
        )
        return {side: Invitation(address, fingerprint, secret) for side, secret in self.seats.items()}

    def tls(self) -> ssl.SSLContext:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.minimum_version = ssl.TLSVersion.TLSv1_3
        # The library reads a key only from a file.
        with TemporaryDirectory() as folder:
            (path := Path(folder) / "host.pem").write_text(self.key + self.certificate)
            context.load_cert_chain(path)
        return context


def _restrict(path: Path, mode: int) -> None:
    # Some file systems have no permissions to set.
    with suppress(OSError):
        path.chmod(mode)
