"""The database: its models, queries and migrations."""
