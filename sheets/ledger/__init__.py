"""From a list of entries to a sheet. Pure, and mirrored name for name by static/ledger."""
