from table_fixtures import database, house, postgres, stack_the_pack

__all__ = ["database", "house", "postgres", "stack_the_pack"]
