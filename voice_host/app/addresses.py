"""Which of this computer's addresses a phone at the table is likeliest to reach."""

import re
from ipaddress import IPv4Address, IPv4Network

import ifaddr

from voice_host.errors import HostError

_VIRTUAL_ADAPTER = re.compile(
    r"virtual(?! adapter)|vbox|vmware|vmnet|hyper-v|vethernet|parallels|wsl|docker|vpn|wireguard"
    r"|wintun|tailscale|zerotier|hamachi|radmin|anyconnect|fortinet|nordlynx|warp|tunnel"
    r"|\b(br-|veth|virbr|lxc|lxd|vnic|u?tun|tap|wg|zt|ppp|ipsec)",
    re.IGNORECASE,
)
_WIRELESS_ADAPTER = re.compile(r"wi-?fi|wireless|wlan|802\.11|беспровод|\bwl", re.IGNORECASE)
_VIRTUAL_NETWORKS = (IPv4Network("192.168.56.0/24"), IPv4Network("100.64.0.0/10"))
"""VirtualBox's, and Tailscale's."""
_HOTSPOT_NETWORKS = (IPv4Network("172.20.10.0/28"), IPv4Network("192.168.43.0/24"))
"""An iPhone's, and an older Android phone's."""
_HOME_NETWORKS = IPv4Network("192.168.0.0/16")
_BYTE = r"(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)"
_WRITTEN_ADDRESS = re.compile(
    rf"(http://)?(?P<host>{_BYTE}(\.{_BYTE}){{3}}|([a-z0-9-]+\.)*[a-z][a-z0-9-]*)(:\d+)?/?",
    re.ASCII,
)


def lan_addresses() -> list[str]:
    """The likeliest first."""
    found = [
        (IPv4Address(ip.ip), f"{adapter.nice_name} {ip.nice_name}")
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    usable = [(ip, name) for ip, name in found if not (ip.is_loopback or ip.is_link_local)]
    return [str(ip) for ip, _ in sorted(usable, key=lambda each: _doubts(*each))]


def named_address(written: str) -> str:
    """An address or a computer's name, also if it was copied from a link."""
    if found := _WRITTEN_ADDRESS.fullmatch(written.strip().lower()):
        return found["host"]
    own = ", ".join(lan_addresses()) or "127.0.0.1"
    raise HostError("screen.bad_address", address=written, own=own)


def _doubts(address: IPv4Address, adapter: str) -> tuple[bool, ...]:
    """The gravest first."""
    return (
        bool(_VIRTUAL_ADAPTER.search(adapter)) or any(address in n for n in _VIRTUAL_NETWORKS),
        not address.is_private,
        not any(address in network for network in _HOTSPOT_NETWORKS),
        not _WIRELESS_ADAPTER.search(adapter),
        address not in _HOME_NETWORKS,
    )
