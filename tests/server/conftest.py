from table_fixtures import app, database, postgres, stack_the_pack

__all__ = ["app", "database", "postgres", "stack_the_pack"]
