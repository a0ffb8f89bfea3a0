# What the host is told about the pages.
screen:
  port_busy: Port {wanted} is busy, so {port} is used.
  no_server: Cannot open a port for the screen ({cause}). Run without --screen.
  on_loopback: "Table page: {url} To open it and the remote on other devices, add --lan."
  on_lan: "The table page: {url}"
  pair: "One-time link to the remote: {link}"
  other_addresses: "If a phone cannot open the page, give --address another of this computer's addresses: {others}."
  foreign_address: "This computer has no address {address}, so a phone may not find it. Give --address or screen.address one of these: {own}."
  bad_address: '"{address}" is not an address. Give --address or screen.address one of these: {own}.'
  no_network: This computer is on no network, so a phone cannot find it. Join both to one Wi-Fi and start the program again.
  warning: The link to the phone is encrypted, but its certificate was made on this laptop, so the browser warns of it once. On an iPhone, tap "Show Details" and "visit this website"; on Android, "Advanced" and "Proceed".
  no_certificate: The certificate that encrypts the link to a phone cannot be written to {folder}. Free some disk space and try again.
  back: "The table page and the remote are back: {url}"
