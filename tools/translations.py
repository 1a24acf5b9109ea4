#!/usr/bin/python3
"""Brings translations/*.ts up to date with the words of the window, the engine and the modules' tables."""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[1]
LITERAL = r'"(?:[^"\\]|\\.)*"'
# The comment marks a literal that reaches message() through a variable.
MESSAGE = re.compile(rf"(?:\bmessage\(|/\* translated \*/)((?:\s*{LITERAL})+)")


def engine_messages() -> Iterator[tuple[str, str]]:
    """Each with the name of its file. The command line is always in English."""
    for folder in ("engine", "modules", "app/gui"):
        for file in sorted(path for path in (ROOT / folder).rglob("*") if path.suffix in (".cpp", ".h")):
            code = re.sub(r"^\s*//.*", "", file.read_text(encoding="utf-8"), flags=re.MULTILINE)
            for literals in MESSAGE.findall(code):
                yield "".join(json.loads(part) for part in re.findall(LITERAL, literals)), file.stem


def engine_source(tables: Path, scratch: Path) -> Path:
    """The engine has no Qt, so its words are written out as lupdate expects them."""
    listed = subprocess.check_output([tables], env={**os.environ, "XDG_DATA_HOME": str(scratch)})
    places: dict[str, str] = {}
    for text, place in [*json.loads(listed), *engine_messages()]:
        places.setdefault(text, place)
    source = scratch / "engine.cpp"
    with source.open("w", encoding="utf-8") as lines:
        for text, place in places.items():
            if re.search(r"[A-Za-z]{2}", re.sub(r"\{[^}]*\}", "", text)):
                lines.write(f'//: {place}\nQT_TRANSLATE_NOOP("Engine", {json.dumps(text, ensure_ascii=False)});\n')
    return source


def update(catalogues: list[Path], lupdate: Path, tables: Path, scratch: Path) -> None:
    window = sorted(path for path in (ROOT / "app/gui").rglob("*") if path.suffix in (".cpp", ".h"))
    options = ["-silent", "-no-obsolete", "-locations", "none", "-source-language", "en_GB", "-I", str(ROOT)]
    subprocess.run([lupdate, *options, *window, engine_source(tables, scratch), "-ts", *catalogues], check=True)


def texts_of(catalogue: Path) -> dict[tuple[str, str, str], str]:
    """Translations by context, English and disambiguation. An unfinished one is empty."""
    texts = {}
    for context in ElementTree.parse(catalogue).iter("context"):
        for message in context.iter("message"):
            key = context.findtext("name", ""), message.findtext("source", ""), message.findtext("comment", "")
            is_finished = message.find("translation[@type]") is None
            texts[key] = message.findtext("translation", "") if is_finished else ""
    return texts


def placeholders(text: str, context: str) -> list[str]:
    """A translation may number the engine's fields, to put them in another order."""
    if context != "Engine":
        return sorted(re.findall(r"%\d|</?\w+>|\*\.\w+|;;", text))
    fields = [field for field in re.findall(r"\{\{|\}\}|\{[^{}]*\}|[{}]", text) if field not in ("{{", "}}")]
    if not any(re.match(r"\{\d", field) for field in fields):
        fields = [f"{{{number}{field[1:]}" for number, field in enumerate(fields)]
    return sorted(set(fields))


def faults_of(catalogue: Path, current: Path) -> Iterator[str]:
    texts = texts_of(catalogue)
    for _, english, _ in sorted(texts.keys() ^ texts_of(current).keys()):
        yield f'is out of date at "{english}": build the target `catalogues`'
    for (context, english, _), translation in texts.items():
        if not translation:
            yield f'has no translation of "{english}"'
        elif placeholders(translation, context) != placeholders(english, context):
            yield f'has other placeholders in "{translation}" than in "{english}"'


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lupdate", type=Path, required=True)
    parser.add_argument("--tables", type=Path, required=True, help="calotype-table-texts")
    parser.add_argument("--check", action="store_true", help="change nothing, and fail unless they are complete")
    args = parser.parse_args()
    catalogues = sorted(ROOT.glob("translations/*.ts"))
    with tempfile.TemporaryDirectory() as scratch:
        updated = [Path(shutil.copy(each, scratch)) for each in catalogues] if args.check else catalogues
        update(updated, args.lupdate, args.tables, Path(scratch))
        faults = [
            f"{old.name} {fault}" for old, new in zip(catalogues, updated, strict=True) for fault in faults_of(old, new)
        ]
    for fault in faults:
        print(fault)
    sys.exit(1 if faults and args.check else 0)


if __name__ == "__main__":
    main()
