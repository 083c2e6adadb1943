"""Builds language packs. Only `lekhani train` imports this."""
