# What the host is told about the pages.
screen:
  port_busy: Port {wanted} is busy, so {port} is used.
  no_server: Cannot open a port for the screen ({cause}). Run without --screen.
  on_loopback: "Table page: {url} To open it and the remote on other devices, add --lan."
  on_lan: "Table page: {url} The connection is not encrypted, so use only a network of your own."
  pair: "One-time link to the remote: {link}"
  other_addresses: "If a phone cannot open the page, give --address another of this computer's addresses: {others}."
  foreign_address: "This computer has no address {address}, so a phone may not find it. Give --address or screen.address one of these: {own}."
  bad_address: '"{address}" is not an address. Give --address or screen.address one of these: {own}.'
  no_network: This computer is on no network, so a phone cannot find it. Join both to one Wi-Fi and start the program again.
