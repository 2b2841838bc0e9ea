"""Prints the licences of the crates that go into Stackwell for a target: `licences.py TARGET`."""

import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path


def cargo(*arguments: str) -> str:
    return subprocess.run(["cargo", *arguments, "--locked"], check=True, stdout=subprocess.PIPE).stdout.decode()


def licence_texts(folder: Path) -> list[str]:
    files = (file for file in sorted(folder.iterdir()) if file.is_file())
    notices = (file for file in files if file.name.upper().startswith(("LICEN", "COPYING", "NOTICE", "UNLICENSE")))
    return [file.read_text("utf-8", "replace").strip() for file in notices]


def main(target: str) -> None:
    tree = cargo("tree", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none")
    linked = {" ".join(line.split()[:2]) for line in tree.splitlines()}
    lines = ["Stackwell is built from these crates, under these licences.\n"]
    users: defaultdict[str, list[str]] = defaultdict(list)
    for crate in json.loads(cargo("metadata", "--format-version", "1", "--filter-platform", target))["packages"]:
        name = f"{crate['name']} v{crate['version']}"
        if name in linked and crate["source"]:
            lines.append(f"{name}: {crate['license']}, {crate['repository']}")
            for text in licence_texts(Path(crate["manifest_path"]).parent):
                users[text].append(crate["name"])
    lines += [f"\n{'=' * 80}\n{', '.join(names)}\n\n{text}" for text, names in users.items()]
    sys.stdout.buffer.write("\n".join([*lines, ""]).encode())


if __name__ == "__main__":
    main(sys.argv[1])
