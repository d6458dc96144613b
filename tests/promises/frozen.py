"""Comparing today's answers with those that an earlier release gave."""

import re


def without_later_options(record):
    """A record's text with only the four options that each game had in the oldest samples."""
    return re.sub(r'("rules": \{\n(?:.*\n){3}[^,\n]*)[^}]*(\n \})', r"\1\2", record, count=1)


def cut_to(answer, frozen):
    """`answer` without the keys that later releases have added."""
    if isinstance(answer, dict) and isinstance(frozen, dict):
        return {key: cut_to(answer[key], frozen[key]) for key in frozen if key in answer}
    if isinstance(answer, list) and isinstance(frozen, list) and len(answer) == len(frozen):
        return list(map(cut_to, answer, frozen))
    return answer
