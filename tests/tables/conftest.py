from table_fixtures import app, stack_the_pack

__all__ = ["app", "stack_the_pack"]
