"""Games that are scored on paper."""
