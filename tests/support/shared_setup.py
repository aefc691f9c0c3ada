"""Work that a server does once as it starts, and that the tests would otherwise repeat for each of hundreds of apps."""

from functools import cache, partial

from flask import Flask
from flask.templating import Environment
from jinja2 import FileSystemBytecodeCache, Undefined
from jinja2.utils import missing
from sqlalchemy import Engine, event
from sqlalchemy.dialects.sqlite.pysqlite import SQLiteDialect_pysqlite
from sqlalchemy.util import LRUCache
from werkzeug.routing import Rule


class _NoSuchAttribute(Undefined):
    """Jinja shows nothing for an attribute that one of our objects does not have. In a test that is a failure."""

    def __init__(self, hint=None, obj=missing, name=None, **more):
        assert not type(obj).__module__.startswith("sheets."), f"A template asks a {type(obj).__name__} for {name}"
        super().__init__(hint, obj, name, **more)


def compile_templates_once(patch, folder):
    bytecode = FileSystemBytecodeCache(str(folder))
    patch.setattr(
        Flask,
        "jinja_environment",
        staticmethod(partial(Environment, bytecode_cache=bytecode, undefined=_NoSuchAttribute)),
    )


def compile_addresses_when_used(patch):
    """Werkzeug writes two functions for each route as it is added, and a test builds few of the addresses."""
    compile_builder = Rule._compile_builder

    def lazy_builder(rule, append_unknown=True):
        builder = cache(partial(compile_builder, rule, append_unknown))
        return lambda *arguments, **values: builder()(*arguments, **values)

    patch.setattr(Rule, "_compile_builder", lazy_builder)


def compile_sqlite_statements_once(patch):
    """SQLAlchemy keeps compiled statements for each engine, under its own dialect object. All SQLite's are alike."""
    patch.setattr(SQLiteDialect_pysqlite, "__eq__", lambda dialect, other: type(dialect) is type(other))
    patch.setattr(SQLiteDialect_pysqlite, "__hash__", lambda dialect: hash(type(dialect)))
    statements = LRUCache(2000)

    @event.listens_for(Engine, "engine_connect")
    def share_statements(connection):
        if connection.dialect.name == "sqlite":
            connection.execution_options(compiled_cache=statements)
