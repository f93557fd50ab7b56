from table_fixtures import house, stack_the_pack

__all__ = ["house", "stack_the_pack"]
