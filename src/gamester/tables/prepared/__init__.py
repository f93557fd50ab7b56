"""Matches whose cards are given, such as the day's deals."""
