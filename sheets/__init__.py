"""Spades Sheets: score a game of Spades on a phone, sign it, and print it."""
