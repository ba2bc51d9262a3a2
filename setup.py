"""Builds the engine with Go and puts it in the wheel. GOOS, GOARCH and CC choose another platform."""

import os
import platform
import re
import shutil
import subprocess
import sysconfig
from pathlib import Path

from setuptools import Distribution, setup
from setuptools.command.build_py import build_py

try:
    from setuptools.command.bdist_wheel import bdist_wheel
except ImportError:  # before setuptools 70.1
    from wheel.bdist_wheel import bdist_wheel

WINDOWS_TAGS = {"386": "win32", "amd64": "win_amd64"}
PYTHON_ARCHITECTURES = {"win32": "386", "win-amd64": "amd64"}


def go(*arguments: str) -> list[str]:
    if not shutil.which("go"):
        raise SystemExit("Building Quartermaster from source needs Go and gcc on the PATH; a wheel needs neither.")
    environment = {"GOARCH": PYTHON_ARCHITECTURES.get(sysconfig.get_platform(), ""), **os.environ}
    environment.update(CGO_ENABLED="1", GOWORK="off")
    return subprocess.check_output(["go", *arguments], env=environment, encoding="utf-8").splitlines()


class BuildWithLibrary(build_py):
    def run(self) -> None:
        package = Path(self.build_lib, "quartermaster").resolve()
        shutil.rmtree(package, ignore_errors=True)  # it may hold another platform's library
        super().run()
        (system,) = go("env", "GOOS")
        library = package / ("quartermaster.dll" if system == "windows" else "libquartermaster.so")
        exports = f"""-extldflags '"-Wl,--version-script={Path.cwd()}/capi/exports.map"'""" if system == "linux" else ""
        link = f"-ldflags=-s -w -X runtime.godebugDefault=invalidptr=0 {exports}"  # mk/library.mk explains the flags
        go("build", "-buildmode=c-shared", "-buildvcs=false", "-trimpath", link, "-o", str(library), "./capi")
        library.with_suffix(".h").unlink(missing_ok=True)

        # The library holds Go's runtime and some modules, whose licences must travel with it.
        modules = go("list", "-deps", "-f", "{{with .Module}}{{.Dir}}{{else}}{{.Root}}{{end}}", "./capi")
        (package / "licences").mkdir()
        for module in {Path(line).resolve() for line in modules} - {Path.cwd().resolve()}:
            for licence in module.glob("L[Ii][Cc][Ee][Nn]*"):
                shutil.copyfile(licence, package / "licences" / f"{module.name}.txt")


class PlatformWheel(bdist_wheel):
    def get_tag(self) -> tuple[str, str, str]:
        """The library suits one platform but, through ctypes, every Python."""
        system, architecture = go("env", "GOOS", "GOARCH")
        if system == "windows":
            return "py3", "none", WINDOWS_TAGS[architecture]
        tag = super().get_tag()[2]
        libc, release = platform.libc_ver()
        if libc == "glibc":  # the only thing that the library links
            tag = tag.replace("linux", "_".join(["manylinux", *release.split(".")[:2]]))
        return "py3", "none", tag


class BinaryDistribution(Distribution):
    def has_ext_modules(self) -> bool:
        return True


setup(
    version=re.findall(r'#define QM_VERSION "(.+)"', Path("include/quartermaster.h").read_text("utf-8"))[0],
    distclass=BinaryDistribution,
    cmdclass={"build_py": BuildWithLibrary, "bdist_wheel": PlatformWheel},
    options={"build": {"build_base": "build/wheel"}},
)
