"""Network addresses as people write them, and this computer's own."""

import re
from ipaddress import ip_address
from typing import NamedTuple, Self

import ifaddr

from game.errors import BadInput

USUAL_PORT = 47470
ADDRESS = r"(?:\[(?P<ipv6>[0-9a-f:.]{2,45})\]|(?P<name>[a-z0-9][a-z0-9._-]{0,252}))(?::(?P<port>[0-9]{1,5}))?"
EVERYWHERE = "0.0.0.0", "::"


class Address(NamedTuple):
    """A computer's name or number, and a port."""

    host: str
    port: int

    @classmethod
    def parse(cls, text: str, usual_port: int = USUAL_PORT) -> Self:
        parts = re.fullmatch(ADDRESS, text.strip().lower())
        if not parts or int(parts["port"] or 0) > 65535:
            raise BadInput(f"{text[:80]!r} is not an address; write one such as 192.168.1.20:{USUAL_PORT}")
        return cls(parts["ipv6"] or parts["name"], int(parts["port"] or usual_port))

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def own_addresses() -> list[str]:
    """This computer's addresses on home networks and VPNs, the likeliest first, and then its loopback.

    They are read from its adapters, so nothing is sent. An address on the open internet is left out.
    """
    found = (ip_address(each.ip) for adapter in ifaddr.get_adapters() for each in adapter.ips if each.is_IPv4)  # type: ignore[arg-type]
    near = [str(each) for each in found if not (each.is_global or each.is_loopback or each.is_link_local)]
    return [*sorted(near, key=lambda each: not each.startswith("192.168.")), "127.0.0.1"]
