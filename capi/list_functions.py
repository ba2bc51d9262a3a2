"""Prints include/quartermaster/functions.h from the declarations in include/quartermaster.h."""

import re
import sys

PREAMBLE = """\
/* Generated from quartermaster.h by `make generate`. Do not edit.
 *
 * QM_FUNCTIONS(X) expands to X(name, (parameters), (arguments)) for each function that returns a
 * qm_status, which is all but qm_abi_version and qm_last_error. A loader can define them all from it.
 */
#ifndef QUARTERMASTER_FUNCTIONS_H
#define QUARTERMASTER_FUNCTIONS_H

#define QM_FUNCTIONS(X) \\"""


def entry(name: str, parameters: str) -> str:
    arguments = ", ".join(re.findall(r"(\w+)(?:,|$)", parameters))
    return f"  X({name}, ({' '.join(parameters.split())}), ({arguments}))"


if __name__ == "__main__":
    declarations = re.findall(r"^QM_API qm_status (\w+)\(([^)]*)\);", sys.stdin.read(), re.MULTILINE)
    print(PREAMBLE)
    print(" \\\n".join(entry(*declaration) for declaration in declarations))
    print("\n#endif")
