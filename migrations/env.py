"""Run by sheets.store.migrate, which supplies the connection."""

from alembic import context

from sheets.store.database import db

context.configure(connection=context.config.attributes["connection"], target_metadata=db.metadata, render_as_batch=True)
with context.begin_transaction():
    context.run_migrations()
