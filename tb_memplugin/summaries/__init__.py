"""Series, the routing table for their type hints, and their previews."""
