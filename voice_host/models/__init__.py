"""Finding, fetching and installing models. The only code that uses the network."""
