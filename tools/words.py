#!/usr/bin/env python3
"""words.py PART.en.json PART.OTHER.json...: check some of a game's words; print the English as a C header.

The part "paper" also takes the files of "rules", after its own, and its header has every language.
The web client imports the other parts. docs/contributing.md says what they hold.
"""
import json
import re
import sys
from itertools import accumulate
from pathlib import Path
from typing import Any, Iterator

Words = dict[str, Any]
GROUPS = ("rules", "story", "reasons", "print", "questions", "explanations", "groups", "briefing")
REASON_BLANKS = ["name", "value"]
BLANK = re.compile(r"\{([^{}]*)\}")


def blanks_of(group: str, key: str) -> list[str]:
    return REASON_BLANKS if group == "reasons" else re.findall(r"\w+", key.partition("(")[2])


def faults(words: Words, english: Words) -> Iterator[str]:
    groups = [group for group in GROUPS if group in english]
    for group in groups:
        yield from (f'{group} lacks "{key}"' for key in english[group] if key not in words[group])
        yield from (f'{group} has "{key}", unlike the English'
                    for key in words[group] if key not in english[group])
    rules, english_rules = words.get("rules", {}), english.get("rules", {})
    for (key, text), (place, original) in zip(rules.items(), english_rules.items()):
        if key != place or text.endswith("*") != original.endswith("*"):
            yield f'"{key}" must stand where it does in the English, and be a ruling only if that is one'
    for table, points in english.get("paper", {}).items():
        yield from (f'{table} lacks "{key}"' for key, text in points.items()
                    if text and key not in words["paper"].get(table, {}))
    changes = [*words["gentle"].items(), *(("rules", points) for points in words.get("paper", {}).values())]
    for group, entries in [*((group, words[group]) for group in groups), *changes]:
        for key, entry in entries.items():
            if key not in words[group]:
                yield f'"{key}" replaces nothing in {group}'
            known = [*blanks_of(group, key), *words["terms"]]
            used = BLANK.findall(entry or "")
            yield from (f'"{key}" has no blank {{{blank}}}' for blank in used if blank not in known)


def as_c(text: str, terms: dict[str, str], blanks: list[str]) -> str:
    """With the terms filled in, and the blanks numbered for sentence_fill."""
    fillings = terms | {blank: f"{{{place}}}" for place, blank in enumerate(blanks)}
    return json.dumps(BLANK.sub(lambda found: fillings[found[1]], text), ensure_ascii=False)


def rules_as_text(rules: dict[str, str]) -> str:
    lines = (f"\n{text}" if "." not in key else f"Ruling: {text[:-1]}" if text.endswith("*") else text
             for key, text in rules.items())
    return "\n".join(lines).strip() + "\n"


def rule_points(words: Words, english: Words) -> Iterator[str]:
    """Each wording of each point, with the tables that it needs and those that rule it out."""
    paper = {table: points | words["paper"].get(table, {}) for table, points in english["paper"].items()}
    rules = words["rules"] | paper.pop("always")
    both_terms = words["terms"], words["terms"] | words["gentle"]["terms"]
    for key, usual in rules.items():
        wordings = [("0", usual)]
        wordings += [(f"TABLE_{table.upper()}", paper[table][key]) for table in paper if key in paper[table]]
        for place, (needs, text) in enumerate(wordings):
            if text:
                both = (as_c(text, terms, []) for terms in both_terms)
                unless = " | ".join(later for later, _ in wordings[place + 1:]) or "0"
                yield f"{{{', '.join(both)}, {int('.' not in key)}, {needs}, {unless}}},"


def rules_header(words: Words) -> Iterator[str]:
    terms = words["terms"]
    yield f"#define CREDIT {as_c(words['credit'], terms, [])}"
    yield f"#define RULES_TEXT {as_c(rules_as_text(words['rules']), terms, [])}"


def with_rules(paper: Words, rules: Words) -> Words:
    gentle = paper.get("gentle", {})
    return rules | paper | {"gentle": gentle | {"terms": rules["gentle"]["terms"] | gentle.get("terms", {})}}


def paper_header(languages: list[Words]) -> Iterator[str]:
    english = languages[0]
    keys = list(english["print"])
    yield '#include "print/leaflet.h"'
    tables = [table for table in english["paper"] if table != "always"]
    yield from (f"#define TABLE_{table.upper()} {1 << bit}U" for bit, table in enumerate(tables))
    fields = "".join(f", *{key.partition('(')[0]}" for key in keys)
    yield f"typedef struct {{ const RulePoint *rules; const char *credit{fields}; }} PaperWords;"
    yield "static inline const PaperWords *paper_words(Language language, bool gentle) {"
    for place, words in enumerate(languages):
        yield f"static const RulePoint RULES_{place}[] = {{{' '.join(rule_points(words, english))} {{0}}}};"
    yield "static const PaperWords WORDS[][2] = {"
    for place, words in enumerate(languages):
        yield "{"
        for changes in {}, words["gentle"]:
            terms, texts = (words[group] | changes.get(group, {}) for group in ("terms", "print"))
            strings = (as_c(texts[key], terms, blanks_of("print", key)) for key in keys)
            yield f"{{RULES_{place}, {as_c(words['credit'], terms, [])}, {', '.join(strings)}}},"
        yield "},"
    yield "}; return &WORDS[language][gentle]; }"


def story_header(words: Words) -> Iterator[str]:
    terms, reasons = words["terms"], words["reasons"]
    yield '#include "game/sentence.h"'
    for key, text in words["story"].items():
        name, blanks = key.partition("(")[0], blanks_of("story", key)
        sentence = as_c(text, terms, blanks)
        yield (f"static inline Text story_{name}(Text {', Text '.join(blanks)}) "
               f"{{ return sentence_fill({sentence}, (Text[]){{{', '.join(blanks)}}}, {len(blanks)}); }}"
               if blanks else f"#define STORY_{name.upper()} {sentence}")
    yield f"typedef enum {{ {', '.join(f'REASON_{key.upper()}' for key in reasons)} }} Reason;"
    yield "static const ReasonWords REASONS[] = {"
    for key, entry in reasons.items():
        yield f'{{"{key}", {as_c(entry, terms, REASON_BLANKS)}}},'
    yield "{0}};"


def questions_header(words: Words) -> Iterator[str]:
    """For each question, the first three members of a UsualQuestion."""
    def literal(text: str | None) -> str:
        return as_c(text, words["terms"], []) if text else "NULL"

    texts, reasons = words["questions"], words["explanations"]
    for name in (key for key in texts if "." not in key):
        choices = "".join(f'{{"{key.partition(".")[2]}", {literal(text)}, {literal(reasons.get(key))}}}, '
                          for key, text in texts.items() if key.startswith(f"{name}."))
        yield (f'#define QUESTION_{name.upper()} "{name}", {literal(texts[name])}, '
               f"(const UsualChoice[]){{{choices}{{0}}}}")
    yield f"#define QUESTION_GROUPS {', '.join(map(json.dumps, words['groups']))}"


def talk_lines(talk: Words) -> dict[str, str]:
    """By their keys, such as "grab.strong.0"."""
    return {f"{motive}.{voice}.{place}": line for motive, voices in talk.items()
            for voice, lines in voices.items() for place, line in enumerate(lines)}


def talk_faults(talk: Words, english: Words) -> Iterator[str]:
    lines = talk_lines(talk)
    yield from (f'"{key}" is in only one of the languages'
                for key in sorted(lines.keys() ^ talk_lines(english).keys()))
    yield from (f'"{motive}" needs two lines for any voice'
                for motive in talk if f"{motive}.any.1" not in lines)
    for key, line in lines.items():
        yield from (f'"{key}" has no blank {{{blank}}}'
                    for blank in BLANK.findall(line) if blank not in REASON_BLANKS)


def talk_header(talk: Words) -> Iterator[str]:
    voices = dict.fromkeys(voice for entry in talk.values() for voice in entry)
    counts = [sum(map(len, entry.values())) for entry in talk.values()]
    yield f"typedef enum {{ {', '.join(f'MOTIVE_{motive.upper()}' for motive in talk)} }} Motive;"
    yield f"typedef enum {{ {', '.join(f'VOICE_{voice.upper()}' for voice in voices)} }} Voice;"
    yield f"enum {{ TALK_MOST_LINES = {max(counts)} }};"
    yield f"#define TALK_FIRST_LINES {', '.join(map(str, accumulate(counts, initial=0)))}"
    yield "#define TALK_LINES \\"
    for key, line in talk_lines(talk).items():
        motive, voice, _ = key.upper().split(".")
        yield f'{{MOTIVE_{motive}, VOICE_{voice}, "{key}", {as_c(line, {}, REASON_BLANKS)}}}, \\'
    yield ""


if __name__ == "__main__":
    files = {path: json.loads(Path(path).read_bytes()) for path in sys.argv[1:]}
    if "paper" in files[sys.argv[1]]:
        paths, half = list(files), len(files) // 2
        files = {own: with_rules(files[own], files[rules]) for own, rules in zip(paths[:half], paths[half:])}
    source = files[sys.argv[1]]
    is_talk = Path(sys.argv[1]).name.startswith("talk.")
    check = talk_faults if is_talk else faults
    if wrong := [f"{path}: {fault}" for path, read in files.items() for fault in check(read, source)]:
        sys.exit("\n".join(wrong))
    header = (paper_header(list(files.values())) if "paper" in source else talk_header(source) if is_talk
              else questions_header(source) if "questions" in source
              else rules_header(source) if "rules" in source else story_header(source))
    sys.stdout.buffer.write("\n".join(["#pragma once", *header, ""]).encode())
