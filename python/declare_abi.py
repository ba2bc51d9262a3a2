"""Prints quartermaster/_abi.py, the ctypes form of the C header on standard input."""

import re
import sys

PREAMBLE = '''"""Generated from quartermaster.h by `make generate`. Do not edit."""

import ctypes as c
'''


def ctype(base: str, pointer: str) -> str:
    if pointer and base in ("char", "uint8_t"):
        return "c.c_char_p"
    name = base if base.startswith("qm_") else "c.c_" + base.removesuffix("_t")
    return f"c.POINTER({name})" if pointer else name


def declarators(declaration: str) -> list[tuple[str, str]]:
    """Reads `int32_t a, b[4]` into names and their ctypes."""
    base, rest = declaration.replace("const ", "").split(maxsplit=1)
    return [
        (name, ctype(base, pointer) + (f" * {length}" if length else ""))
        for pointer, name, length in re.findall(r"(\*?)(\w+)(?:\[(\w+)\])?", rest)
    ]


def main() -> None:
    header = re.sub(r"/\*.*?\*/", "", sys.stdin.read(), flags=re.DOTALL)
    print(PREAMBLE)
    for name, value in re.findall(r"\b(QM_\w+)(?: = | )(-?\d+(?: << \d+)?|\"[^\"]*\")", header):
        print(f"{name} = {value}")
    print()
    for base, name in re.findall(r"typedef (\w+) (\w+);", header):
        print(f"{name} = {ctype(base, '')}")
    for name, body in re.findall(r"typedef struct (\w+) \{(.*?)\}", header, re.DOTALL):
        print(f"\n\nclass {name}(c.Structure):\n    _fields_ = (")
        for declaration in body.split(";")[:-1]:
            for field, field_type in declarators(declaration):
                print(f'        ("{field}", {field_type}),')
        print("    )")
    print("\n\n# The parameters of each function that returns a status.\nFUNCTIONS: dict[str, list[type]] = {")
    for name, parameters in re.findall(r"QM_API qm_status (\w+)\((.*?)\);", header, re.DOTALL):
        print(f'    "{name}": [')
        for parameter in parameters.split(","):
            print(f"        {declarators(parameter)[0][1]},")
        print("    ],")
    print("}")


if __name__ == "__main__":
    main()
