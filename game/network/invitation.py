"""An invitation: where a game is, how to know its host, and the secret of one seat."""

import re
from hashlib import sha256
from typing import NamedTuple, Self

from game.errors import BadInput
from game.network.addresses import Address

SECRET_BYTES = 16
FORM = re.compile(r"bandolero://([^/]+)/([0-9a-f]{64})/([0-9a-f]{32})(?![0-9a-f])")
LONGEST = 2000


class Invitation(NamedTuple):
    """All that a guest needs to take one seat."""

    address: Address
    fingerprint: str
    secret: str

    @classmethod
    def parse(cls, text: str) -> Self:
        """Reads an invitation, even among other words, or broken over lines by a mail program."""
        text = text[:LONGEST].lower()
        found = set(FORM.findall(text) or FORM.findall(re.sub(r"\n[>\s]*|\s", "", text)))
        if len(found) > 1:
            raise BadInput("that is more than one invitation; give only your own")
        if not found and "bandolero://" in text:
            raise BadInput("that invitation is cut short or damaged; copy the whole of it again")
        if not found:
            raise BadInput("that is not an invitation; one begins with bandolero://")
        address, fingerprint, secret = found.pop()
        return cls(Address.parse(address), fingerprint, secret)

    def __str__(self) -> str:
        return f"bandolero://{self.address}/{self.fingerprint}/{self.secret}"


def fingerprint_of(certificate: bytes) -> str:
    """The fingerprint of a certificate in DER."""
    return sha256(certificate).hexdigest()
