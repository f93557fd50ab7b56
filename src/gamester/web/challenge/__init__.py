"""Challenging a friend: a short match, and a link that carries its result."""
