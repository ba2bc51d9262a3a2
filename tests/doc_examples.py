"""Compiles and runs each ```c and ```cpp block of the given pages. Every block is a whole program."""

import os
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

COMPILERS = {
    "c": [*shlex.split(os.environ.get("CC", "cc")), "-std=c99"],
    "cpp": [*shlex.split(os.environ.get("CXX", "c++")), "-std=c++17", "-isystem", "build/include"],
}


def run(language: str, source: str, folder: Path) -> None:
    build = Path("build").resolve()
    file, program = folder / f"example.{language}", folder / "example"
    file.write_text(source, encoding="utf-8")
    flags = ["-Wall", "-Wextra", "-Werror", "-Iinclude", f"-L{build}", "-lquartermaster", f"-Wl,-rpath,{build}"]
    subprocess.run([*COMPILERS[language], "-o", str(program), str(file), *flags], check=True)
    subprocess.run([program], cwd=folder, check=True, stdout=subprocess.DEVNULL)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "examples").symlink_to(Path("examples").resolve())
        for page in sys.argv[1:]:
            examples = re.findall(r"^```(c|cpp)\n(.*?)^```", Path(page).read_text("utf-8"), re.MULTILINE | re.DOTALL)
            if not examples:
                sys.exit(f"{page} has no C or C++ example")
            for language, source in examples:
                run(language, source, folder)
            print(f"{page}: {len(examples)} examples ran")


if __name__ == "__main__":
    main()
