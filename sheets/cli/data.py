"""Opening the data that a command's options name."""

import argparse

from flask import Flask

from sheets.cli.arguments import CommandError
from sheets.store.location import data_folder
from sheets.store.migrate import StorageError
from sheets.web import create_app


def open_app(arguments: argparse.Namespace) -> Flask:
    try:
        return create_app(arguments.data, arguments.database_url)
    except StorageError as error:
        raise CommandError(str(error)) from error


def describe_data(app: Flask, arguments: argparse.Namespace) -> str:
    given_by_url = isinstance(app.config["SQLALCHEMY_DATABASE_URI"], str)
    return "the database at the URL given" if given_by_url else str(data_folder(arguments.data))
