"""The study's set questions, gathered from the families of the installed games."""

from gamester.analysis.study.answer import FamilyStudy
from gamester.catalogue import all_family_parts

_FAMILIES = all_family_parts("study", FamilyStudy)
_UNSORTED = [question for family in _FAMILIES for question in family.questions]

QUESTIONS = {each.name: each for each in sorted(_UNSORTED, key=lambda each: each.order)}
